// Forward kinematics: from each bone's own transform to model space.
#pragma once

#include <span>

#include "player/animation/pose.h"
#include "player/animation/skeleton.h"
#include "player/animation/wide_transform.h"

namespace odori {

inline const Transform& model_from_parent(const Skeleton& skeleton, BoneIndex bone, const Pose& pose) {
  const BoneIndex parent = skeleton.parents[bone];
  return parent == kNone ? pose.placement : pose.model_from_bone[parent];
}

// Works out one bone's model transform from its local one and its parent's.
inline void place_bone(const Skeleton& skeleton, BoneIndex bone, Pose& pose) {
  const Transform& local = pose.local[bone];
  const WideTransform parent_from_bone(local.rotation, skeleton.rest_offsets[bone] + local.translation);
  pose.model_from_bone[bone] =
      (WideTransform(model_from_parent(skeleton, bone, pose)) * parent_from_bone).narrow();
}

// Adds `shift`, given in model space, to the bone's own translation. The caller poses the bones again.
inline void shift_bone(const Skeleton& skeleton, BoneIndex bone, const glm::vec3& shift, Pose& pose) {
  pose.own[bone].translation += glm::conjugate(model_from_parent(skeleton, bone, pose).rotation) * shift;
}

void run_steps(const Skeleton& skeleton, std::span<const BoneStep> steps, Pose& pose);

// What an append adds to its bone's own transform, as the source stands in `pose`.
Transform appended_share(const Skeleton& skeleton, BoneIndex bone, const Pose& pose);

// Poses every bone from Pose::own, with its append but without IK.
void pose_forward(const Skeleton& skeleton, Pose& pose);

// Takes a finished pose `share` of the way to another. It goes joint by joint, so bones keep their lengths.
void blend_towards(const Skeleton& skeleton, const Pose& other, float share, Pose& pose);

}  // namespace odori
