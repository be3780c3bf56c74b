#pragma once

#include "physics/verlet/rods.h"

namespace odori {

// Keeps what hangs from the waist in its modelled order: a lining inside its skirt, and a sash outside it.
// Each tail stays on its own side of the patch of skirt that it lies against at rest.
class Layers {
 public:
  Layers(const SwingRig& rig, const RodLayout& layout);

  // Once a substep.
  void keep_order(Rods& rods) const;

 private:
  // A tail that lies against a patch.
  struct Overlay {
    int32_t tail = 0;  // Particles.
    std::array<int32_t, 4> corners{};
    glm::vec4 weights{0};  // Of the corners, for the place that it lies on.
    float side = 1;        // Of the patch's normal, which it is on.
    float least_gap = 0;
    float patch_give = 0;  // A skirt gives way to another skirt, but carries a sash.
  };

  std::vector<Overlay> overlays_;
};

}  // namespace odori
