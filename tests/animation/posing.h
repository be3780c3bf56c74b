#pragma once

#include "player/animation/bones.h"
#include "player/animation/clip.h"
#include "player/animation/ik/chains.h"
#include "player/animation/merging.h"
#include "player/animation/morphs.h"
#include "tests/support/models.h"

namespace odori::test {

inline Clip clip_of(const Model& model, const std::vector<Motion>& motions) {
  Warnings warnings;
  std::vector<BoundMotion> bound;
  bound.reserve(motions.size());
  for (const Motion& motion : motions) bound.push_back({&motion, bind_tracks(model, motion, warnings)});
  return merge_motions(model, bound);
}

// Every stage but physics.
inline Pose posed(const Model& model, const std::vector<Motion>& motions, Frame at = 0) {
  const Skeleton skeleton = build_skeleton(model);
  Pose pose(model);
  sample(clip_of(model, motions), at, pose);
  resolve_morph_weights(model, pose);
  apply_bone_morphs(model, pose);
  pose_forward(skeleton, pose);
  solve_chains(skeleton, Phase::kBeforePhysics, pose);
  solve_chains(skeleton, Phase::kAfterPhysics, pose);
  return pose;
}

inline Pose posed_by(const Model& model, std::vector<Track<BoneKey>> tracks, Frame at = 0) {
  return posed(model, {Motion{.bones = std::move(tracks)}}, at);
}

inline glm::vec3 place(const Pose& pose, BoneIndex bone) { return pose.model_from_bone[bone].translation; }

}  // namespace odori::test
