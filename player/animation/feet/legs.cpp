#include "player/animation/feet/legs.h"

#include <algorithm>
#include <cmath>

#include "player/animation/bones.h"
#include "player/animation/ik/chains.h"

namespace odori {
namespace {

void bring_goals_along(const Skeleton& skeleton, const Leg& leg, Pose& pose) {
  const Transform foot = pose.model_from_bone[leg.bones.ankle];
  for (const auto& [chain, goal, place] : {std::tuple(leg.chain, leg.bones.foot_goal, foot.translation),
                                           std::tuple(leg.toe_chain, leg.bones.toe_goal, leg.toe_in(foot))}) {
    if (chain == kNone || !pose.ik_enabled[chain]) continue;
    const glm::vec3 before = pose.own[goal].translation;
    shift_bone(skeleton, goal, place - pose.place_of(goal), pose);
    pose.local[goal].translation += pose.own[goal].translation - before;
    run_steps(skeleton, leg.goal_followers, pose);
  }
}

// Tilts a foot up about the ankle until its toe is `lowest` above the ankle.
glm::vec3 lifted(const glm::vec3& toe, float lowest) {
  if (toe.y >= lowest) return toe;
  const float length = glm::length(toe);
  const float height = std::min(lowest, length);
  return direction_of(across(kAxisY, toe), -kAxisZ) * std::sqrt(length * length - height * height) +
         height * kAxisY;
}

// It eases into a straight leg, but never takes back what the animation itself has stretched.
float eased_distance(float distance, float animated, float reach) {
  constexpr float kSoftening = 0.01f;
  return soften(distance, reach, std::clamp(reach - animated, 0.0f, kSoftening * reach));
}

}  // namespace

Leg prepare_leg(const Model& model, const Skeleton& skeleton, const BodySide& side) {
  Leg leg{side, chain_with_goal(model, side.foot_goal), chain_with_goal(model, side.toe_goal),
          toe_offset(model, side), model.bones[side.ankle].position.y};
  leg.toe_height = std::max(leg.ankle_height + leg.toe.y, 0.0f);
  leg.limb = prepare_chain(
      model, skeleton, {.effector = side.ankle, .links = {{side.knee}, {side.thigh}}, .softening = 0}, kNone);
  leg.limb.solver = IkSolver::kTwoBone;
  leg.limb.links[0].bend_axis = -kAxisX;
  leg.foot_followers = steps_affected_by(skeleton, {&side.ankle, 1});
  std::vector<BoneIndex> goals{side.foot_goal, side.toe_goal};
  std::erase(goals, kNone);
  leg.goal_followers = steps_affected_by(skeleton, goals);
  return leg;
}

float Leg::height_of(const Transform& foot) const {
  return std::min(toe_in(foot).y - toe_height, (foot * (-ankle_height * kAxisY)).y);
}

std::optional<Legs> find_legs(const Model& model, const Skeleton& skeleton, const Humanoid& body) {
  Legs legs{.centre = body.bone(HumanBone::kCentre), .lower_body = body.bone(HumanBone::kLowerBody)};
  for (size_t index = 0; const BodySide& side : body.sides) {
    if (!is_above(model, side.thigh, side.knee) || !is_above(model, side.knee, side.ankle) ||
        leg_length(model, side) < 1e-3f)
      return std::nullopt;
    legs.sides[index++] = prepare_leg(model, skeleton, side);
    if (!is_above(model, body.bone(HumanBone::kCentre), side.thigh)) legs.centre = kNone;
    if (!is_above(model, body.bone(HumanBone::kLowerBody), side.thigh)) legs.lower_body = kNone;
  }
  return legs;
}

void place_foot(const Skeleton& skeleton, const Leg& leg, const Transform& foot, float span,
                const glm::vec3& shift, float turn, Pose& pose) {
  const float floor = pose.placement.translation.y;
  const glm::quat turned = rotation_about(kAxisY, turn) * foot.rotation;
  const glm::vec3 heel_to_toe = turned * leg.toe;
  const glm::vec3 toe_target = leg.toe_in(foot) + shift;
  glm::vec3 heel_target = toe_target - heel_to_toe;
  heel_target.y = std::max(heel_target.y, floor + leg.toe_height);

  const glm::vec3 hip = pose.place_of(leg.bones.thigh);
  const float distance = eased_distance(glm::distance(hip, heel_target), span, leg.limb.reach);
  solve_chain_to(hip + distance * direction_of(heel_target - hip), skeleton, leg.limb, pose);

  const BoneIndex ankle = leg.bones.ankle;
  const glm::vec3 heel = pose.place_of(ankle);
  const glm::vec3 pointing =
      direction_of(toe_target - heel, direction_of(heel_to_toe)) * glm::length(heel_to_toe);
  const glm::quat wanted =
      rotation_between(heel_to_toe, lifted(pointing, floor + leg.toe_height - heel.y)) * turned;
  const glm::quat local =
      glm::normalize(glm::conjugate(model_from_parent(skeleton, ankle, pose).rotation) * wanted);
  pose.own[ankle].rotation = local * glm::conjugate(pose.local[ankle].rotation) * pose.own[ankle].rotation;
  pose.local[ankle].rotation = local;
  run_steps(skeleton, leg.foot_followers, pose);
}

void correct_legs(const Skeleton& skeleton, const Legs& legs, const LegCorrection& correction, Pose& pose) {
  std::array<Transform, 2> feet;
  std::array<float, 2> spans{};
  for (size_t side = 0; side < 2; ++side) {
    const Leg& leg = legs.sides[side];
    feet[side] = pose.model_from_bone[leg.bones.ankle];
    spans[side] = glm::distance(feet[side].translation, pose.place_of(leg.bones.thigh));
  }
  if (legs.centre != kNone) shift_bone(skeleton, legs.centre, correction.hips * kAxisY, pose);
  pose_forward(skeleton, pose);
  for (size_t side = 0; side < 2; ++side)
    place_foot(skeleton, legs.sides[side], feet[side], spans[side],
               pose.placement.rotation * correction.feet[side], correction.turns[static_cast<int>(side)],
               pose);
  for (const Leg& leg : legs.sides) bring_goals_along(skeleton, leg, pose);
}

}  // namespace odori
