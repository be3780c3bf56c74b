#pragma once

#include "physics/verlet/patches.h"
#include "physics/verlet/rods.h"

namespace odori {

// Makes cloth resist bending across its chains, and a skirt resist shearing too. Links alone leave a net
// that does both freely, and as each bone carries a rigid strip of mesh, that shows as a zigzag hem.
class Weave {
 public:
  // `unit` is that of the model's Skin.
  Weave(std::span<const ClothPatch> patches, const RodLayout& layout, float unit);

  // Once a substep.
  void keep_shape(Rods& rods) const;

 private:
  // Four patches with no particle in common.
  struct Batch {
    std::array<LaneIndices, 4> corners{};
    std::array<float, kLanes> shear_firmness{};
    std::array<float, kLanes> bend_firmness{};
    int filled = 0;
    // At rest.
    Wide slant;   // The cosine of the angle between the way down and the way across.
    Wide3 splay;  // From one rod's direction to the other's: downwards, out of the patch, and across it.
  };

  float unit_;
  std::vector<Batch> batches_;
};

}  // namespace odori
