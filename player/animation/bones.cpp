#include "player/animation/bones.h"

#include <cassert>

#include "formats/model/mend_numbers.h"

namespace odori {
namespace {

Transform append_source(const Skeleton& skeleton, const Append& append, const Pose& pose) {
  if (!append.from_model_space) return pose.local[append.source];
  const Transform& model = pose.model_from_bone[append.source];
  return {model.rotation, model.translation - skeleton.rest_positions[append.source]};
}

void append_bone(const Skeleton& skeleton, BoneIndex bone, Pose& pose) {
  const Append& append = skeleton.appends[bone];
  const Transform share = appended_share(skeleton, bone, pose);
  Transform local = pose.own[bone];
  if (append.rotation) {
    local.rotation *= share.rotation;
    mend(local.rotation);  // An error in its length may be squared at each bone of a chain.
  }
  if (append.translation) {
    local.translation += share.translation;
    mend(local.translation);  // Ratios multiply along a chain of appends, without bound.
  }
  pose.local[bone] = local;
}

}  // namespace

Transform appended_share(const Skeleton& skeleton, BoneIndex bone, const Pose& pose) {
  const Append& append = skeleton.appends[bone];
  if (append.source == kNone) return {};
  const Transform source = append_source(skeleton, append, pose);
  return {append.rotation ? scale_rotation(source.rotation, append.ratio) : kNoRotation,
          append.translation ? source.translation * append.ratio : glm::vec3(0)};
}

void run_steps(const Skeleton& skeleton, std::span<const BoneStep> steps, Pose& pose) {
  for (const BoneStep step : steps) {
    if (step.kind == BoneStep::Kind::kPlace) {
      place_bone(skeleton, step.bone, pose);
    } else {
      append_bone(skeleton, step.bone, pose);
    }
  }
}

void blend_towards(const Skeleton& skeleton, const Pose& other, float share, Pose& pose) {
  assert(share >= 0 && share <= 1);
  assert(other.local.size() == pose.local.size() && other.morph_weights.size() == pose.morph_weights.size());
  pose.placement = blend(pose.placement, other.placement, share);
  for (const auto [bone, kind] : skeleton.steps) {
    if (kind != BoneStep::Kind::kPlace) continue;
    pose.local[bone] = blend(pose.local[bone], other.local[bone], share);
    place_bone(skeleton, bone, pose);
  }
  for (size_t morph = 0; morph < pose.morph_weights.size(); ++morph)
    pose.morph_weights[morph] = std::lerp(pose.morph_weights[morph], other.morph_weights[morph], share);
}

void pose_forward(const Skeleton& skeleton, Pose& pose) {
  assert(pose.own.size() == skeleton.parents.size());
  pose.local = pose.own;
  run_steps(skeleton, skeleton.steps, pose);
}

}  // namespace odori
