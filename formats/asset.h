// Opening a file of any supported kind.
#pragma once

#include <filesystem>
#include <memory>
#include <variant>

#include "formats/bytes.h"
#include "formats/model.h"
#include "formats/motion.h"
#include "formats/problems.h"

namespace odori {

// Where the image for an entry of Model::textures is: a file, the contents of one, the number of a shared
// toon, or nowhere. One that no material uses is not looked for.
struct TextureUnused {};
struct TextureMissing {};
struct SharedToon {
  int index = 0;
};
using TextureSource = std::variant<TextureUnused, TextureMissing, SharedToon, std::filesystem::path, Bytes>;

struct ModelAsset {
  std::filesystem::path path;
  std::string format;  // "PMD" or "PMX".
  Warnings warnings;
  Model model;
  std::vector<TextureSource> textures;
};

struct MotionAsset {
  std::filesystem::path path;
  std::string format;  // "VMD" or "VPD".
  Warnings warnings;
  Motion motion;
};

using Asset = std::variant<std::shared_ptr<const ModelAsset>, std::shared_ptr<const MotionAsset>>;

// Tells the kind by content, never by name. Throws an Error that names the file, the section and the cause.
Asset load_asset(const std::filesystem::path& path);

// As the model names them.
std::vector<std::string> missing_textures(const ModelAsset& asset);

}  // namespace odori
