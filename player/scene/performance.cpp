#include "player/scene/performance.h"

#include <algorithm>

#include "player/animation/bones.h"
#include "player/animation/ik/chains.h"
#include "player/animation/morphs.h"

namespace odori {

Binding bind_motion(const Rig& rig, const Motion& motion, Warnings& warnings) {
  Warnings unbound;
  Binding binding = bind_tracks(rig.model(), motion, unbound);
  for (const std::string& warning : unbound)
    warnings.push_back("on " + about_file(rig.asset->path.filename(), warning));
  return binding;
}

Performance bind_role(const Role& role, Warnings& warnings) {
  std::vector<BoundMotion> bound;
  for (const auto& asset : role.motions) {
    Warnings unbound;
    bound.push_back({&asset->motion, bind_motion(*role.rig, asset->motion, unbound)});
    for (const std::string& warning : unbound)
      warnings.push_back(about_file(asset->path.filename(), warning));
  }
  return {role.rig, merge_motions(role.rig->model(), std::move(bound)), role.adjustments,
          role.document->skin(), role.jiggle};
}

void sample_performance(const Performance& performance, Frame at, Pose& pose) {
  sample(performance.clip, at, pose);
  const auto& [position, turn_degrees, scale] = performance.adjustments.placement;
  pose.placement = {glm::angleAxis(turn_degrees * kDegree, kAxisY), position / scale};
  pose.scale = scale;
  for (const auto& [morph, weight] : performance.adjustments.morphs) pose.keyed_morph_weights[morph] = weight;
  resolve_morph_weights(performance.rig->model(), pose);
  apply_bone_morphs(performance.rig->model(), pose);
}

void pose_before_physics(const Skeleton& skeleton, Pose& pose) {
  pose_forward(skeleton, pose);
  solve_chains(skeleton, Phase::kBeforePhysics, pose);
}

bool loops_seamlessly(const Performance& performance, Frame length) {
  Pose first(performance.rig->model());
  Pose last = first;
  sample_performance(performance, 0, first);
  sample_performance(performance, length, last);
  return std::ranges::equal(first.own, last.own, [](const Transform& a, const Transform& b) {
    return glm::distance(a.translation, b.translation) < 0.05f &&
           radians_between(a.rotation, b.rotation) < kDegree;
  });
}

}  // namespace odori
