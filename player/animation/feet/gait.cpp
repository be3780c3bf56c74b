#include "player/animation/feet/gait.h"

#include "player/animation/bones.h"

namespace odori {
namespace {

BoneIndex pelvis_of(const Legs& legs, const Leg& leg) {
  return legs.lower_body == kNone ? leg.bones.thigh : legs.lower_body;
}

}  // namespace

std::array<glm::vec3, kLegSegments> rest_segments(const Skeleton& skeleton, const Legs& legs,
                                                  const Leg& leg) {
  const std::vector<glm::vec3>& rest = skeleton.rest_positions;
  const glm::vec3& pelvis = rest[pelvis_of(legs, leg)];
  return {legs.centre == kNone ? glm::vec3(0) : pelvis - rest[legs.centre], rest[leg.bones.thigh] - pelvis,
          rest[leg.bones.knee] - rest[leg.bones.thigh], rest[leg.bones.ankle] - rest[leg.bones.knee],
          leg.toe};
}

void observe_gait(const Skeleton& skeleton, const Legs& legs, const Pose& pose, Gait& gait) {
  for (size_t side = 0; side < 2; ++side) {
    const Leg& leg = legs.sides[side];
    const BodySide& bones = leg.bones;
    const BoneIndex pelvis = pelvis_of(legs, leg);
    const auto turn_of = [&](BoneIndex bone) { return pose.model_from_bone[bone].rotation; };
    LegSample sample{.hip = pose.place_of(bones.thigh),
                     .knee = pose.place_of(bones.knee),
                     .ankle = pose.place_of(bones.ankle),
                     .turns = {model_from_parent(skeleton, pelvis, pose).rotation, turn_of(pelvis),
                               turn_of(bones.thigh), turn_of(bones.knee), turn_of(bones.ankle)}};
    sample.root = pose.place_of(pelvis) - sample.turns[0] * rest_segments(skeleton, legs, leg)[0];
    if (leg.chain != kNone && pose.ik_enabled[leg.chain]) {
      const glm::vec3 heel = pose.place_of(bones.foot_goal);
      const bool points = leg.toe_chain != kNone && pose.ik_enabled[leg.toe_chain];
      const glm::vec3 toe = points ? direction_of(pose.place_of(bones.toe_goal) - heel) * glm::length(leg.toe)
                                   : sample.turns.back() * leg.toe;
      sample.goals = {heel, heel + toe};
    }
    gait[side].push_back(sample);
  }
}

}  // namespace odori
