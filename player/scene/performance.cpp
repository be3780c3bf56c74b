#include "player/scene/performance.h"

#include <algorithm>

#include "player/animation/bones.h"
#include "player/animation/ik/chains.h"
#include "player/animation/morphs.h"

namespace odori {
namespace {

void forget_keys(Pose& pose) {
  std::ranges::fill(pose.own, Transform{});
  std::ranges::fill(pose.physics_weights, 1);
  std::ranges::fill(pose.keyed_morph_weights, 0);
  std::ranges::fill(pose.ik_enabled, 1);
  pose.visible = true;
}

void override_switches(const Performance& performance, Pose& pose) {
  for (size_t chain = 0; chain < pose.ik_enabled.size(); ++chain) {
    const ChainSwitch state =
        performance.ik.on ? performance.rigging->chains[chain].state : ChainSwitch::kOff;
    if (state != ChainSwitch::kAsKeyed) pose.ik_enabled[chain] = state == ChainSwitch::kOn;
  }
}

}  // namespace

void rig_chains(Performance& performance) {
  const Adjustments& adjustments = performance.adjustments;
  Skeleton& skeleton = performance.skeleton;
  skeleton.chains = prepare_chains(performance.rig->model(), skeleton, *performance.rigging);
  for (PreparedChain& chain : skeleton.chains) {
    chain.solver = performance.ik.solver;
    if (adjustments.pause && adjustments.pause->chain == chain.index)
      chain.most_turns = adjustments.pause->turns;
    const ChainSettings& settings = performance.rigging->chains[chain.index];
    const auto pin = adjustments.pose.pins.find(chain.effector);
    if (settings.is_added() && pin != adjustments.pose.pins.end() && performance.ik.on &&
        settings.state != ChainSwitch::kOff)
      chain.pin = pin->second;
  }
}

Binding bind_motion(const Role& role, const Motion& motion, Warnings& warnings) {
  const Rig& rig = *role.rig;
  Warnings unbound;
  Binding binding = bind_tracks(rig.model(), motion, unbound, role.rigging->names);
  for (const std::string& warning : unbound)
    warnings.push_back("on " + about_file(rig.asset->path.filename(), warning));
  return binding;
}

Performance bind_role(const Role& role, Warnings& warnings, IkMode ik) {
  std::vector<BoundMotion> bound;
  for (const auto& asset : role.motions) {
    Warnings unbound;
    bound.push_back({&asset->motion, bind_motion(role, asset->motion, unbound)});
    for (const std::string& warning : unbound)
      warnings.push_back(about_file(asset->path.filename(), warning));
  }
  Performance performance{role.rig,
                          merge_motions(role.rig->model(), std::move(bound)),
                          role.adjustments,
                          role.skin,
                          role.jiggle,
                          role.rigging,
                          ik,
                          role.rig->skeleton};
  rig_chains(performance);
  return performance;
}

void sample_keys(const Performance& performance, Frame at, Pose& pose) {
  const HandPose& hand = performance.adjustments.pose;
  hand.ignores_motion ? forget_keys(pose) : sample(performance.clip, at, pose);
  override_switches(performance, pose);
  for (const auto& [bone, offset] : hand.bones)
    pose.own[bone] = {offset.rotation * pose.own[bone].rotation,
                      offset.translation + pose.own[bone].translation};
  const auto& [position, turn_degrees, scale] = performance.adjustments.placement;
  pose.placement = {glm::angleAxis(turn_degrees * kDegree, kAxisY), position / scale};
  pose.scale = scale;
  for (const auto& [morph, weight] : performance.adjustments.morphs) pose.keyed_morph_weights[morph] = weight;
}

void sample_performance(const Performance& performance, Frame at, Pose& pose) {
  sample_keys(performance, at, pose);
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
