#pragma once

#include "player/project/bound_model.h"

namespace odori {

// Whether the user has set a bone or a morph for the whole dance.
inline bool has_hand_pose(const Adjustments& adjustments) {
  return !adjustments.morphs.empty() || !adjustments.pose.bones.empty() || !adjustments.pose.pins.empty();
}

void reset_hand_pose(Adjustments& adjustments);

// Adds a turn to the fix, as large as from the one pose's to the other's.
void add_turn(BoneIndex bone, const Pose& from, const Pose& to, PoseFix& fix);

// Moves all that has been set by hand into the fix, so that the frame `at` looks as it did. `bound_model` is
// bound with those adjustments.
void move_hand_pose_into(PoseFix& fix, const BoundModel& bound_model, Frame at, Adjustments& adjustments);

}  // namespace odori
