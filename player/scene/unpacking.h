// Choosing what to play from a zip or a folder.
#pragma once

#include "player/scene/cast.h"

namespace odori {

// Several files in one pack that could each take the same place.
struct Choice {
  std::filesystem::path pack;
  const char* kind = "";  // "models".
  std::vector<std::filesystem::path> candidates;
};

struct Unpacked {
  std::vector<Asset> assets;  // Of each kind, the first. The dancer comes before its motions.
  std::vector<Choice> choices;
  Warnings unreadable;
};

// A file that is no pack is itself. Throws an Error if nothing can be read.
Unpacked unpack(const std::filesystem::path& path);

}  // namespace odori
