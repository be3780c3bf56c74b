#pragma once

#include "physics/verlet/rods.h"

namespace odori {

// The links between chains, four to a batch. Like cloth, they resist stretching and mostly fold.
class RingLinks {
 public:
  RingLinks(const SwingRig& rig, const RodLayout& layout);

  // Takes the lengths for this step from the animation.
  void begin_step(const Rods& rods);

  void keep_lengths(Rods& rods) const;

 private:
  struct Batch {
    LaneIndices from{};
    LaneIndices to{};
    Wide stretch;
    Wide least;
    Wide most;
  };

  std::vector<Batch> batches_;
};

}  // namespace odori
