// The small spheres by which swinging things touch colliders.
//
// A row of them along each rod and ring link makes the whole segment collide, without the jumps of a closest
// point between two nearly parallel lines, as a skirt and a leg are. More sit at the corners of any mesh that
// is wider than its rod.
#pragma once

#include "physics/verlet/swing_rig.h"

namespace odori {

struct Bead {
  SegmentIndex segment = kNone;
  SegmentIndex linked = kNone;  // With one, the bead lies between the two tails and not on the rod.
  float along = 1;              // From the first particle to the second.
  glm::vec3 offset{0};          // From there. It turns with the bone.
  float radius = 0;
  glm::vec3 rest{0};  // In model space.
};

// Neighbours are next to each other.
std::vector<Bead> string_beads(const SwingRig& rig);

}  // namespace odori
