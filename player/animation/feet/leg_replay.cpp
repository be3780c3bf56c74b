#include "player/animation/feet/leg_replay.h"

#include "player/animation/bones.h"

namespace odori {
namespace {

enum LoneBone : uint8_t { kThigh, kKnee, kAnkle };

Model lone_leg(const Skeleton& skeleton, const BodySide& side) {
  Model model;
  for (const BoneIndex bone : {side.thigh, side.knee, side.ankle})
    model.bones.push_back({.position = skeleton.rest_positions[bone], .parent = count_of(model.bones) - 1});
  return model;
}

}  // namespace

LegReplay::LegReplay(const Skeleton& skeleton, const Leg& leg)
    : LegReplay(lone_leg(skeleton, leg.bones), leg) {}

LegReplay::LegReplay(const Model& model, const Leg& leg)
    : skeleton_(build_skeleton(model)),
      leg_(prepare_leg(model, skeleton_,
                       {.thigh = kThigh,
                        .knee = kKnee,
                        .ankle = kAnkle,
                        .toe = kNone,
                        .foot_goal = kNone,
                        .toe_goal = kNone})),
      pose_(model) {
  leg_.toe = leg.toe;
  leg_.toe_height = leg.toe_height;
}

LegSample LegReplay::corrected(LegSample sample, const glm::vec3& foot_shift, float turn, float hip_shift) {
  const std::array<Transform, 3> bones{
      {{sample.turns[2], sample.hip}, {sample.turns[3], sample.knee}, sample.foot()}};
  for (const BoneIndex bone : {kThigh, kKnee, kAnkle}) {
    Transform& own = pose_.own[bone] = bone == kThigh ? bones[bone] : inverse(bones[bone - 1]) * bones[bone];
    own.translation -= skeleton_.rest_offsets[bone];
  }
  pose_.own[kThigh].translation.y += hip_shift;
  pose_forward(skeleton_, pose_);
  place_foot(skeleton_, leg_, sample.foot(), glm::distance(sample.hip, sample.ankle), foot_shift, turn,
             pose_);
  sample.hip = pose_.place_of(kThigh);
  sample.knee = pose_.place_of(kKnee);
  sample.ankle = pose_.place_of(kAnkle);
  sample.turns.back() = pose_.model_from_bone[kAnkle].rotation;
  return sample;
}

}  // namespace odori
