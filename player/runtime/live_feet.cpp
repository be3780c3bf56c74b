#include "player/runtime/live_feet.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "player/animation/bones.h"
#include "player/animation/ik/chains.h"

namespace odori {
namespace {

bool is_posed_by_hand(const BodySide& leg, const ManualPose& hand) {
  return std::ranges::any_of(std::array{leg.foot_goal, leg.toe_goal, leg.thigh, leg.knee, leg.ankle},
                             [&](BoneIndex bone) { return hand.bones.contains(bone); });
}

}  // namespace

void LiveFeet::take_hold(const BoundModel& bound_model, Frame at) {
  if (!std::exchange(is_held_, true) && !bound_model.live_feet)
    lock(bound_model, {at, Moment::Arrival::kStaying});
}

std::optional<LegCorrection> LiveFeet::follow(const BoundModel& bound_model, const Moment& moment) {
  if (moment.arrival != Moment::Arrival::kStaying) is_held_ = false;
  if (moment.arrival >= Moment::Arrival::kJumping) locks_ = {};
  if (is_held_ || moment.locks_feet_live || is_moving() || std::ranges::any_of(locks_, &LiveLock::is_pinned))
    return lock(bound_model, moment);
  locks_ = {};
  return std::nullopt;
}

LegCorrection LiveFeet::lock(const BoundModel& bound_model, const Moment& moment) {
  assert(bound_model.feet);
  Pose& pose = unlocked_ ? *unlocked_ : unlocked_.emplace(bound_model.prepared->model());
  sample_bound_model(bound_model, moment.frame, pose);
  pose_forward(bound_model.skeleton, pose);
  solve_chains(bound_model.skeleton, Phase::kBeforePhysics, pose);

  const FootPlan& plan = *bound_model.feet;
  LegCorrection correction = moment.locks_feet_live ? LegCorrection{} : plan.at(moment.frame);
  for (size_t side = 0; side < 2; ++side) {
    const Leg& leg = plan.legs.sides[side];
    const Transform& foot = pose.model_from_bone[leg.bones.ankle];
    const glm::vec3 unlocked = leg.toe_in(foot);
    const glm::vec3 animated = unlocked + pose.placement.rotation * correction.feet[side];
    const bool is_toe_down = unlocked.y - leg.toe_height - leg.height_of(foot) < 0.02f * plan.legs.length();
    const bool stands = (is_held_ || moment.locks_feet_live) && is_toe_down &&
                        is_in_contact(plan.contacts[side], moment.frame) &&
                        !is_posed_by_hand(leg.bones, bound_model.adjustments.pose);
    const glm::vec3 spot{animated.x, pose.placement.translation.y + leg.toe_height, animated.z};
    const glm::vec3 toe = locks_[side].follow(animated, stands ? std::optional(spot) : std::nullopt,
                                              plan.legs.length(), moment.elapsed);
    correction.feet[side] = glm::conjugate(pose.placement.rotation) * (toe - unlocked);
  }
  return correction;
}

}  // namespace odori
