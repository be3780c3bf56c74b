#include "player/project/saving/pose_file.h"

#include <algorithm>

#include "player/animation/bones.h"
#include "player/animation/ik/chains.h"
#include "player/animation/morphs.h"

namespace odori {
namespace {

// Goals come in the order of solving, so a toe's is moved after the foot's that it hangs from.
void bring_goals_to_effectors(const Skeleton& skeleton, Pose& pose) {
  for (const PreparedChain& chain : skeleton.chains) {
    if (chain.goal == kNone || (is_switched_on(chain, pose) && chain.blend == 1)) continue;
    const glm::vec3 gap = pose.model_from_bone[chain.effector].translation - goal_of(chain, pose);
    shift_bone(skeleton, chain.goal, gap, pose);
    pose_forward(skeleton, pose);
  }
}

// The bone's own, unless motions know it by another.
const std::string& track_name(const BoundModel& bound_model, BoneIndex bone) {
  const NameMap& names = bound_model.ik_settings->names;
  const auto mapped = std::ranges::find(names, bone, &NameMap::value_type::second);
  return mapped == names.end() ? bound_model.prepared->model().bones[bone].name : mapped->first;
}

}  // namespace

Motion capture_pose(const BoundModel& bound_model, Frame at) {
  const Model& model = bound_model.prepared->model();
  Pose keyed(model);
  sample_keys(bound_model, at, keyed);
  Pose unsolved(model);
  sample_bound_model(bound_model, at, unsolved);
  Pose solved = unsolved;
  pose_before_physics(bound_model, at, solved);
  solve_chains(bound_model.skeleton, Phase::kAfterPhysics, solved);
  bring_goals_to_effectors(bound_model.skeleton, solved);

  Motion motion{.model_name = model.name};
  for (BoneIndex bone = 0; bone < count_of(model.bones); ++bone) {
    // The bone morphs' share is left out, as their weights are saved too.
    const Transform value = without_bone_morphs(solved.own[bone], keyed.own[bone], unsolved.own[bone]);
    Track<BoneKey> track{.name = track_name(bound_model, bone), .keys = {{.value = value}}};
    // Bones at rest are saved too, so that in MMD the pose replaces the one before it.
    if (moves(track) || (model.bones[bone].operable && model.bones[bone].visible))
      motion.bones.push_back(std::move(track));
  }
  for (MorphIndex morph = 0; morph < count_of(model.morphs); ++morph) {
    if (const float weight = keyed.keyed_morph_weights[morph]; weight != 0)
      motion.morphs.push_back({.name = model.morphs[morph].name, .keys = {{.weight = weight}}});
  }
  return motion;
}

}  // namespace odori
