#pragma once

#include <vector>

#include "physics/verlet/rod_batch.h"

namespace odori {

// The cloth between two linked rods that hang side by side.
struct ClothPatch {
  std::array<SegmentIndex, 2> segments{};
  std::array<int32_t, 4> corners{};  // Particles: the head and the tail of one rod, then of the other.
  std::array<glm::vec3, 4> rest{};
  bool is_skirt = false;
  float weave = 0;  // As in SwingValues.
};

// Hair has none: its links only keep strands from parting.
std::vector<ClothPatch> find_patches(const SwingRig& rig, const RodLayout& layout);

}  // namespace odori
