#include "player/animation/retarget/fit.h"

#include <algorithm>

#include "player/animation/clip.h"
#include "player/animation/merging.h"

namespace odori {
namespace {

bool carries_a_leg(const Model& model, const Humanoid& body, BoneIndex bone) {
  return bone == body.bone(HumanBone::kCentre) || std::ranges::any_of(body.sides, [&](const BodySide& side) {
           return bone == side.foot_goal || bone == side.toe_goal || is_above(model, bone, side.thigh) ||
                  is_above(model, bone, side.foot_goal);
         });
}

// Each bone is first turned from its own rest to the source's. A twist bone's keys are about its own axis
// already.
void add_arm_turns(const Model& model, const BodySide& side, Fit& fit) {
  if (!side.has_arm()) return;
  const float lifts = model.bones[side.elbow].position.x < model.bones[side.arm].position.x ? -1 : 1;
  const glm::quat upper = rotation_about(kAxisZ, lifts * (fit.target.arm_droop - fit.source.arm_droop));
  const glm::quat lower =
      rotation_about(kAxisZ, lifts * (fit.target.forearm_droop - fit.source.forearm_droop));
  fit.arm_turns.push_back({side.arm, kNoRotation, upper});
  fit.arm_turns.push_back({side.elbow, glm::conjugate(upper), lower});
  for (BoneIndex bone = 0; bone < count_of(model.bones); ++bone) {
    if (bone == side.elbow || model.bones[bone].fixed_axis || !is_above(model, side.arm, bone)) continue;
    const glm::quat& turn = is_above(model, side.elbow, bone) ? lower : upper;
    fit.arm_turns.push_back({bone, glm::conjugate(turn), turn});
  }
}

// How far a foot that is turned about its ankle reaches below where its sole rests.
float dip_of_foot(const Proportions& sizes, const glm::quat& rotation) {
  const float heel = (rotation * glm::vec3(0, -sizes.ankle_height, 0)).y;
  return -sizes.ankle_height - heel - std::min((rotation * glm::vec3(0, 0, -sizes.foot_length)).y, 0.0f);
}

// How far the hips are carried by turns of the centre and of the lower body.
glm::vec3 swing_of_hips(const Proportions& sizes, const glm::quat& centre, const glm::quat& lower) {
  return centre * (sizes.hips_from_centre + lower * sizes.hips_from_lower_body - sizes.hips_from_lower_body) -
         sizes.hips_from_centre;
}

// Scaling alone is right only for a body that is smaller in every part alike. Returns the least that a foot
// was lifted.
float correct_heels(const Fit& fit, Pose& pose) {
  std::optional<float> least;
  for (size_t index = 0; index < fit.body.sides.size(); ++index) {
    const BodySide& side = fit.body.sides[index];
    if (side.foot_goal == kNone) continue;
    Transform& goal = pose.own[side.foot_goal];
    const glm::vec3 toe_shift = side.toe_goal == kNone ? glm::vec3(0) : pose.own[side.toe_goal].translation;
    // The shoe stays out of the floor, but for what the dance's own shoe does, or a foot that is sent below
    // it.
    const float allowed = std::clamp(
        fit.travel_scale() * fit.source.soles[index].depth(goal.rotation, toe_shift / fit.travel_scale()),
        0.0f, std::max(goal.translation.y, 0.0f) + 0.015f * fit.target.leg);
    const float to_the_floor =
        fit.target.soles[index].depth(goal.rotation, toe_shift) - std::max(goal.translation.y, allowed);
    const float lift = std::max(
        dip_of_foot(fit.target, goal.rotation) - fit.travel_scale() * dip_of_foot(fit.source, goal.rotation),
        to_the_floor);
    goal.translation.y += lift;
    least = std::min(least.value_or(lift), lift);
  }
  return least.value_or(0);
}

void correct_hips(const Fit& fit, float lift, Pose& pose) {
  if (fit.trunk.empty()) return;
  glm::quat centre = kNoRotation;
  for (const BoneIndex bone : fit.trunk) centre *= pose.own[bone].rotation;
  const glm::quat lower = fit.body.bone(HumanBone::kLowerBody) == kNone
                              ? kNoRotation
                              : pose.own[fit.body.bone(HumanBone::kLowerBody)].rotation;
  pose.own[fit.body.bone(HumanBone::kCentre)].translation +=
      fit.travel_scale() * swing_of_hips(fit.source, centre, lower) -
      swing_of_hips(fit.target, centre, lower) + lift * kAxisY;
}

Lineage lineage_of(const Model& model, BoneIndex bone) {
  Lineage lineage;
  for (; bone != kNone && lineage.size() < model.bones.size(); bone = model.bones[bone].parent)
    lineage.emplace_back(bone, model.bones[bone].position);
  return lineage;
}

glm::vec3 place_by_keys(const Lineage& lineage, const Pose& pose) {
  glm::vec3 place = lineage.front().second;
  for (const auto& [bone, rest] : lineage) place = rest + pose.own[bone] * (place - rest);
  return place;
}

// Wider hips or higher heels leave a leg a little short. A goal that is far away is meant to be missed, as in
// a jump, so the hips never go far for one.
void lower_hips_into_reach(const Fit& fit, Pose& pose) {
  constexpr float kUnseen = 0.01f;  // In legs, as the next.
  constexpr float kMostDrop = 0.04f;
  float drop = 0;
  for (const auto& [hip, goal, leg] : fit.reaches) {
    const glm::vec3 span = place_by_keys(hip, pose) - place_by_keys(goal, pose);
    const float short_by = glm::length(span) - (1 + kUnseen) * leg;
    if (short_by > 0) drop = std::max(drop, std::min(short_by, kMostDrop * leg) * direction_of(span).y);
  }
  if (drop > 0) pose.own[fit.body.bone(HumanBone::kCentre)].translation.y -= drop;
}

}  // namespace

Fit make_fit(const PreparedModel& prepared, const Humanoid& body, const Proportions& source,
             std::vector<StandIn> stand_ins) {
  const Model& model = prepared.model();
  Fit fit{source, measure_proportions(prepared, body), body, std::move(stand_ins)};
  std::erase_if(fit.stand_ins, [](const StandIn& stand_in) { return stand_in.keys.empty(); });
  for (StandIn& stand_in : fit.stand_ins) {
    if (stand_in.fixed_axis) turn_onto_axis(*stand_in.fixed_axis, stand_in.keys);
    for (BoneKey& key : stand_in.keys) key.value.translation *= fit.travel_scale();
  }
  for (const auto [bone, kind] : prepared.skeleton.steps) {
    if (kind != BoneStep::Kind::kPlace || !carries_a_leg(model, body, bone)) continue;
    fit.travellers.push_back(bone);
    if (bone == body.bone(HumanBone::kCentre) || (is_above(model, body.bone(HumanBone::kCentre), bone) &&
                                                  is_above(model, bone, body.bone(HumanBone::kLowerBody))))
      fit.trunk.push_back(bone);
  }
  for (const BodySide& side : body.sides) add_arm_turns(model, side, fit);
  for (const BodySide& side : body.sides) {
    if (!fit.trunk.empty() && side.has_leg() && side.foot_goal != kNone)
      fit.reaches.push_back(
          {lineage_of(model, side.thigh), lineage_of(model, side.foot_goal), leg_length(model, side)});
  }

  return fit;
}

void apply_fit(const Fit& fit, Frame at, Pose& pose) {
  for (const BoneIndex bone : fit.travellers) pose.own[bone].translation *= fit.travel_scale();
  for (const auto& [bone, before, after] : fit.arm_turns)
    pose.own[bone].rotation = before * pose.own[bone].rotation * after;
  for (const StandIn& stand_in : fit.stand_ins) apply_stand_in(stand_in, at, pose);
  correct_hips(fit, correct_heels(fit, pose), pose);
  lower_hips_into_reach(fit, pose);
}

// The picture is scaled by the height of the face, about a dancer whose travel is scaled by the legs.
Camera fit_camera(const Fit& fit, Camera camera, const glm::vec3& travel) {
  const float scale = fit.target.face_height / fit.source.face_height;
  camera.target = travel + scale * (camera.target - travel / fit.travel_scale());
  camera.distance *= scale;
  return camera;
}

}  // namespace odori
