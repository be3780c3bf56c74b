#pragma once

#include "physics/verlet/rods.h"

namespace odori {

// Makes cloth resist bending across its chains, and a skirt resist shearing too. Links alone leave a net
// that does both freely, and as each bone carries a rigid strip of mesh, that shows as a zigzag hem.
class Weave {
 public:
  Weave(const SwingRig& rig, const RodLayout& layout);

  // Once a substep.
  void keep_shape(Rods& rods) const;

 private:
  // Four patches with no particle in common.
  struct Batch {
    std::array<LaneIndices, 4> corners{};
    Wide shear_firmness;
    Wide bend_firmness;
    // At rest.
    Wide slant;   // The cosine of the angle between the way down and the way across.
    Wide3 splay;  // From one rod's direction to the other's: downwards, out of the patch, and across it.
  };

  float unit_;
  std::vector<Batch> batches_;
};

}  // namespace odori
