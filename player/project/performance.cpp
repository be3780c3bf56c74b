#include "player/project/performance.h"

#include <algorithm>

#include "player/animation/bones.h"
#include "player/animation/ik/chains.h"
#include "player/animation/morphs.h"
#include "player/animation/standard_names.h"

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

// A fit also takes up the names that the doctor would suggest.
NameMap names_for(const Role& role) {
  NameMap names = role.rigging->names;
  if (role.tailoring.fits) names.merge(suggest_names(role.rig->model()));
  return names;
}

std::vector<StandIn> stand_ins_for(const Role& role) {
  return role.tailoring.fits ? find_stand_ins(role.rig->model(), names_for(role)) : std::vector<StandIn>{};
}

// Takes the stand-ins' keys out of the clip.
Fit fit_to_role(const Role& role, std::vector<StandIn> stand_ins, Clip& clip) {
  const size_t bones = role.rig->model().bones.size();
  for (size_t index = 0; index < stand_ins.size(); ++index)
    stand_ins[index].keys = std::move(clip.bones[bones + index]);
  clip.bones.resize(bones);
  clip.physics_switches.resize(bones);
  const Rig* source = role.tailoring.made_for.get();
  return make_fit(*role.rig, find_humanoid(role.rig->model(), role.rigging->names),
                  source ? measure_proportions(*source, find_humanoid(source->model(), {})) : Proportions{},
                  std::move(stand_ins));
}

// Of the dance alone, so that it holds whatever is set by hand.
std::shared_ptr<const FootPlan> plan_feet_of(Performance performance, std::span<const ContactEdit> edits) {
  constexpr uint32_t kLongestPlan = 30 * 60 * 30;  // Half an hour. A later key is a stray one.
  const Model& model = performance.rig->model();
  const std::optional<Legs> legs =
      find_legs(model, performance.skeleton, find_humanoid(model, performance.rigging->names));
  if (!legs) return nullptr;
  performance.adjustments = {};
  rig_chains(performance);
  std::erase_if(performance.skeleton.chains, [&](const PreparedChain& chain) {
    return !can_move(chain, legs->sides[0].bones.ankle) && !can_move(chain, legs->sides[1].bones.ankle);
  });
  Gait gait;
  Pose pose(model);
  for (uint32_t frame = 0; frame <= std::min(performance.clip.last_frame, kLongestPlan); ++frame) {
    sample_performance(performance, frame, pose);
    pose_before_physics(performance, frame, pose);
    observe_gait(performance.skeleton, *legs, pose, gait);
  }
  return std::make_shared<FootPlan>(plan_feet(performance.skeleton, *legs, gait, edits));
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
  NameMap names = names_for(role);
  for (BoneIndex spare = count_of(rig.model().bones); const StandIn& stand_in : stand_ins_for(role))
    names[stand_in.name] = spare++;
  Binding binding = bind_tracks(rig.model(), motion, unbound, names);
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
  std::vector<StandIn> stand_ins = stand_ins_for(role);
  Performance performance{role.rig,
                          merge_motions(role.rig->model(), std::move(bound), stand_ins.size()),
                          role.adjustments,
                          role.skin,
                          role.jiggle,
                          role.rigging,
                          ik,
                          role.rig->skeleton};
  rig_chains(performance);
  if (role.tailoring.fits)
    performance.fit = std::make_shared<Fit>(fit_to_role(role, std::move(stand_ins), performance.clip));
  if (role.tailoring.locks_feet) {
    performance.feet_rigging = role.rigging;
    performance.feet = plan_feet_of(performance, role.tailoring.contact_edits);
    if (!performance.feet)
      warnings.push_back(
          about_file(role.rig->asset->path.filename(), "no two legs were found, so no foot is locked"));
  }
  return performance;
}

void sample_keys(const Performance& performance, Frame at, Pose& pose) {
  const HandPose& hand = performance.adjustments.pose;
  hand.ignores_motion ? forget_keys(pose) : sample(performance.clip, at, pose);
  if (performance.fit && !hand.ignores_motion) apply_fit(*performance.fit, at, pose);
  override_switches(performance, pose);
  for (const auto& [bone, offset] : hand.bones)
    pose.own[bone] = {offset.rotation * pose.own[bone].rotation,
                      offset.translation + pose.own[bone].translation};
  const auto& [position, turn_degrees, scale, tilt_degrees] = performance.adjustments.placement;
  pose.placement = {rotation_from_yxz(glm::vec3(tilt_degrees.x, turn_degrees, tilt_degrees.y) * kDegree),
                    position / scale};
  pose.scale = scale;
  for (const auto& [morph, weight] : performance.adjustments.morphs) pose.keyed_morph_weights[morph] = weight;
}

void sample_performance(const Performance& performance, Frame at, Pose& pose) {
  sample_keys(performance, at, pose);
  resolve_morph_weights(performance.rig->model(), pose);
  apply_bone_morphs(performance.rig->model(), pose);
}

void pose_before_physics(const Performance& performance, Frame at, Pose& pose) {
  pose_forward(performance.skeleton, pose);
  solve_chains(performance.skeleton, Phase::kBeforePhysics, pose);
  if (const FootPlan* feet = performance.feet.get(); feet && !performance.adjustments.pose.ignores_motion)
    correct_legs(performance.skeleton, feet->legs, performance.live_feet.value_or(feet->at(at)), pose);
}

std::vector<CameraKey> fit_camera_keys(const Performance& performance, std::vector<CameraKey> keys) {
  const Rig& rig = *performance.rig;
  Pose pose(rig.model());
  for (CameraKey& key : keys) {
    sample(performance.clip, key.frame, pose);
    apply_fit(*performance.fit, key.frame, pose);
    pose_forward(rig.skeleton, pose);
    const glm::vec3 travel =
        rig.hips == kNone ? glm::vec3(0) : pose.place_of(rig.hips) - rig.skeleton.rest_positions[rig.hips];
    key.value = fit_camera(*performance.fit, key.value, travel);
  }
  return keys;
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
