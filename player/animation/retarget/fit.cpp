#include "player/animation/retarget/fit.h"

#include <algorithm>

#include "player/animation/clip.h"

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
  for (const BodySide& side : fit.body.sides) {
    if (side.foot_goal == kNone) continue;
    Transform& goal = pose.own[side.foot_goal];
    const float lift =
        dip_of_foot(fit.target, goal.rotation) - fit.travel_scale() * dip_of_foot(fit.source, goal.rotation);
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
  return fit;
}

void apply_fit(const Fit& fit, Frame at, Pose& pose) {
  for (const BoneIndex bone : fit.travellers) pose.own[bone].translation *= fit.travel_scale();
  for (const auto& [bone, before, after] : fit.arm_turns)
    pose.own[bone].rotation = before * pose.own[bone].rotation * after;
  for (const StandIn& stand_in : fit.stand_ins) apply_stand_in(stand_in, at, pose);
  correct_hips(fit, correct_heels(fit, pose), pose);
}

// The picture is scaled by the height of the face, about a dancer whose travel is scaled by the legs.
Camera fit_camera(const Fit& fit, Camera camera, const glm::vec3& travel) {
  const float scale = fit.target.face_height / fit.source.face_height;
  camera.target = travel + scale * (camera.target - travel / fit.travel_scale());
  camera.distance *= scale;
  return camera;
}

}  // namespace odori
