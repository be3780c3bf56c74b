// Choosing what to play from a zip or a folder.
#pragma once

#include "player/scene/cast.h"
#include "player/scene/job.h"

namespace odori {

// Several files in one pack that could each take the same place.
struct Choice {
  std::filesystem::path pack;
  const char* kind = "";  // "models".
  std::vector<std::filesystem::path> candidates;
  bool are_extras = false;  // None of them is opened unasked, and any number may be.
};

struct Unpacked {
  std::vector<Asset> assets;  // Of each kind, the first. The dancer comes before its motions.
  std::vector<Choice> choices;
  Warnings unreadable;
};

inline constexpr int kUnpackingWork = 100;

// A file that is no pack is itself. It adds kUnpackingWork to `progress`. Throws an Error if nothing can be
// read.
Unpacked unpack(const std::filesystem::path& path, Progress& progress);
Unpacked unpack(const std::filesystem::path& path);

// For things that were opened together. The sample dance or the voice clips that come with a model give way
// to a dance or a song that came without one.
Unpacked combine(std::vector<Unpacked> all);

}  // namespace odori
