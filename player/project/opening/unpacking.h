// Choosing what to play from an archive or a folder.
#pragma once

#include "base/job.h"
#include "player/project/opening/loaded_assets.h"

namespace odori {

// Several files in one pack that could each take the same place.
struct Choice {
  std::filesystem::path pack;
  const char* kind = "";  // "models".
  std::vector<std::filesystem::path> candidates;
  bool are_extras = false;  // None of them is opened unasked, and any number may be.
};

struct Unpacked {
  std::vector<Delivery> deliveries;  // One for each path. A pack gives the first of each kind.
  std::vector<Choice> choices;
  Warnings unreadable;
};

inline constexpr int kUnpackingWork = 100;

// Adds what lies at `path`, which need be no pack. It adds kUnpackingWork to `progress`. Throws an Error if
// nothing can be read.
void unpack(const std::filesystem::path& path, Unpacked& unpacked, Progress& progress);

// Leaves out the choices between files of which none has come into the project, as they were only samples,
// and a lone extra that has come in.
std::vector<Choice> open_choices(std::vector<Choice> choices, const Project& project);

}  // namespace odori
