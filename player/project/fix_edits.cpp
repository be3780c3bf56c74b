#include "player/project/fix_edits.h"

namespace odori {

void reset_hand_pose(Adjustments& adjustments) {
  adjustments.morphs.clear();
  adjustments.pose = {.ignores_motion = adjustments.pose.ignores_motion};
}

void add_turn(BoneIndex bone, const Pose& from, const Pose& to, PoseFix& fix) {
  glm::quat& rotation = fix.bones[bone].rotation;
  rotation = glm::normalize(to.own[bone].rotation * glm::conjugate(from.own[bone].rotation) * rotation);
}

void move_hand_pose_into(PoseFix& fix, const BoundModel& bound_model, Frame at, Adjustments& adjustments) {
  for (const auto& [morph, weight] : adjustments.morphs) fix.morphs[morph] = weight;
  for (const auto& [bone, offset] : adjustments.pose.bones)
    fix.bones[bone] = with_offset(fix.bones[bone], offset);

  // A pin would hold its hand still, so it becomes the turns that it makes here.
  Pose keyed(bound_model.prepared->model());
  sample_bound_model(bound_model, at, keyed);
  Pose solved = keyed;
  pose_before_physics(bound_model, at, solved);
  for (const PreparedChain& chain : bound_model.skeleton.chains) {
    if (!chain.pin) continue;
    for (const PreparedChain::Link& link : chain.links) add_turn(link.bone, keyed, solved, fix);
  }
  reset_hand_pose(adjustments);
}

}  // namespace odori
