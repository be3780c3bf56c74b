#pragma once

#include "formats/import/imported_file.h"

namespace odori {

// An imported body, standing as MMD's models do.
struct Stance {
  std::vector<Node> nodes;       // The file's, with each part of the body hanging from the one above it.
  Placings placings;             // In model space, in units.
  std::vector<glm::quat> turns;  // By node: from the file's rest pose to this one.
};

// It stands on the floor at a person's size, with its arms 35° below level and its knees bent forwards a
// little. A VRM keeps its own size and place. The map must be complete.
Stance stand_as_in_mmd(const ImportedFile& file, const HumanoidMap& body);

}  // namespace odori
