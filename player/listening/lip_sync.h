#pragma once

#include <filesystem>
#include <memory>

#include "formats/asset.h"
#include "player/animation/acting/lips.h"

namespace odori {

struct LipSync {
  std::shared_ptr<const Lips> lips;
  std::shared_ptr<const SoundAsset> sound;  // Null for labels alone.
  Warnings notes;                           // Each names its file.
};

// From a recording of a voice, or from timed labels. A .lab file beside a recording is used in its place.
// Throws an Error that names the file.
LipSync load_lip_sync(const std::filesystem::path& path);

}  // namespace odori
