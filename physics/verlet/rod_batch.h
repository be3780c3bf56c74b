// The swinging bones laid out four to a batch, each as a rod between two particles.
#pragma once

#include <vector>

#include "physics/verlet/swing_rig.h"
#include "physics/wide.h"

namespace odori {

// Rod `slot` is lane slot % 4 of batch slot / 4, and its tail is particle `slot`. Its head is the tail of the
// rod before it or, for the first of a chain, a pinned particle after all the tails.
using Slot = int32_t;

struct RodBatch {
  LaneIndices segments{};  // kNone in a lane that only fills the batch.
  LaneIndices tails{};
  LaneIndices heads{};
  LaneIndices knees{};    // The head of the rod before; for the first of a chain, its own head.
  LaneIndices parents{};  // The slot of the nearest swinging ancestor, or one past the last slot.
  WideMask is_root;

  Wide inverse_mass;
  Wide3 side;    // Relative to the bone: see JointRange.
  Wide squeeze;  // The share of its top speed that it loses while a collider pushes it.
  Wide reach;    // No sane tail is further than this from where the animation has it.

  // From SwingValues, for one substep.
  Wide gravity;
  Wide3 support;   // Relative to the bone: the force that takes the sag out.
  Wide3 sideways;  // The level part of a VRM's gravity.
  Wide wind;
  Wide kept_velocity;
  Wide pull;
  Wide follow;
  Wide straightening;
  Wide flutter_loss;
  Wide range_firmness;
  // Limits, as tangents of half the angle.
  Wide cone;
  std::array<Wide, 2> forwards;
  std::array<Wide, 2> backwards;
};

struct RodLayout {
  std::vector<RodBatch> batches;  // A rod's ancestors are all in earlier batches.
  std::vector<Slot> slots;        // By segment.

  Slot slot_count() const { return count_of(batches) * kLanes; }
  int32_t head_of(SegmentIndex segment) const {
    return batches[slots[segment] / kLanes].heads[slots[segment] % kLanes];
  }
};

RodLayout lay_out_rods(const SwingRig& rig);

}  // namespace odori
