// The changes to a project that take more than an assignment.
#pragma once

#include <optional>
#include <span>

#include "player/animation/pose.h"
#include "player/project/project.h"

namespace odori {

// Once the user has moved a dancer, all the dancers stay where they are.
void place_model(Project& project, ModelId id, const Placement& placement);

// Lines up the dancers that the user has placed, too.
void line_up_all(Project& project);

// These two line up the dancers that remain. With kNoModel, it is one of the motions that belong to no model.
void remove_model(Project& project, ModelId id);
void remove_motion(Project& project, ModelId id, const MotionSource& motion);

// Whether `parent` is a dancer that does not itself hang from the model.
bool can_carry(const Project& project, ModelId parent, ModelId id);

// Hangs the whole model from one bone, in place of all its links, or with no link puts it down. A model that
// is picked up starts out right on the bone, and one that is put down at the origin.
void set_carrier(ModelEntry& entry, const std::optional<ParentLink>& link);

// These two also drop the trails and the pins that have lost their purpose.
void set_swing_settings(ModelEntry& entry, SwingSettings swing_settings);
void set_ik_settings(ModelEntry& entry, IkSettings ik_settings);

void set_trails(ModelEntry& entry, std::span<const BoneIndex> bones, bool are_shown);

// Both change the manual pose of a bone that stands as in `shown`. The axis and the shift are in the model's
// axes.
void turn_by_hand(const ModelEntry& entry, BoneIndex bone, const glm::vec3& axis, float radians,
                  const Pose& shown, ManualPose& pose);
// The end of an added chain is pinned at `from` plus the shift instead.
void move_by_hand(const ModelEntry& entry, BoneIndex bone, const glm::vec3& from, const glm::vec3& shift,
                  const Pose& shown, ManualPose& pose);

// Shows the model as `cure` leaves it, until end_trial(). No scene file holds that. Any earlier trial ends
// first.
void begin_trial(ModelEntry& entry, const std::function<void(Model&)>& cure);
void end_trial(ModelEntry& entry);

// The user's own pose is kept, for Adjustments::end_test_pose().
void begin_test_pose(ModelEntry& entry, const ManualPose& pose);

}  // namespace odori
