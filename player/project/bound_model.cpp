#include "player/project/bound_model.h"

#include <algorithm>
#include <cassert>
#include <list>

#include "base/translation.h"
#include "formats/model/human_body.h"
#include "formats/model/standard_names.h"
#include "player/animation/bones.h"
#include "player/animation/ik/chains.h"
#include "player/animation/merging.h"
#include "player/animation/morphs.h"
#include "player/animation/node_constraints.h"
#include "player/animation/retarget/retarget.h"
#include "player/project/linking.h"

namespace odori {
namespace {

void forget_keys(Pose& pose) {
  std::ranges::fill(pose.own, Transform{});
  std::ranges::fill(pose.physics_weights, 1);
  std::ranges::fill(pose.keyed_morph_weights, 0);
  std::ranges::fill(pose.ik_enabled, 1);
  pose.visible = true;
}

void override_switches(const BoundModel& bound_model, Pose& pose) {
  for (size_t chain = 0; chain < pose.ik_enabled.size(); ++chain) {
    const ChainSwitch state =
        bound_model.ik.on ? bound_model.ik_settings->chains[chain].state : ChainSwitch::kOff;
    if (state != ChainSwitch::kAsKeyed) pose.ik_enabled[chain] = state == ChainSwitch::kOn;
  }
}

// Its keys act inside the user's placement.
void place_accessory(const AccessoryState& state, Pose& pose) {
  constexpr float kTooSmallToSee = 1e-4f;
  const float scale = std::max(std::abs(state.scale), kTooSmallToSee);
  pose.placement = pose.placement * Transform{rotation_from_yxz(state.rotation), state.position};
  pose.placement.translation /= scale;
  pose.scale *= scale;
  pose.visible = state.is_visible && state.opacity > 0 && scale > kTooSmallToSee;
  pose.opacity = state.opacity;
  pose.has_shadows = state.has_shadows;
}

// A dance that is retargeted fits already.
bool needs_fit(const ModelEntry& entry) {
  return entry.retarget.fits && !has_retargeted_dance(entry.motions);
}

// A fit also takes up the names that the doctor would suggest.
NameMap names_for(const ModelEntry& entry) {
  NameMap names = entry.ik_settings->names;
  if (needs_fit(entry)) names.merge(suggest_names(entry.prepared->model()));
  return names;
}

std::vector<StandIn> stand_ins_for(const ModelEntry& entry) {
  return needs_fit(entry) ? find_stand_ins(entry.prepared->model(), names_for(entry))
                          : std::vector<StandIn>{};
}

std::shared_ptr<const PreparedModel> reshaped_model(const ModelEntry& entry) {
  if (entry.reshaping == Reshaping{}) return entry.prepared;
  const auto asset = std::make_shared<ModelAsset>(*entry.prepared->asset);
  reshape_model(entry.reshaping, asset->model);
  return std::make_shared<PreparedModel>(asset, entry.prepared->is_scenery);
}

Humanoid body_of(const ModelEntry& entry) {
  return find_humanoid(entry.prepared->model(), entry.ik_settings->names);
}

Binding bind_by_names(const ModelEntry& entry, const Motion& motion, const NameMap& names,
                      Warnings& warnings) {
  Warnings unbound;
  Binding binding = bind_tracks(entry.prepared->model(), motion, unbound, names);
  if (entry.prepared->asset->is_lost) return binding;
  for (const std::string& warning : unbound)
    warnings.push_back(tr_format("on {}", about_file(entry.prepared->asset->path.filename(), warning)));
  return binding;
}

// Retargeting makes up for a part that is not essential, so such a track counts as the hips'.
Binding bind_retargeted(const ModelEntry& entry, const Motion& motion, Warnings& warnings) {
  const Humanoid body = body_of(entry);
  NameMap names = retargeted_names(body);
  for_each_human_bone([&](HumanBone bone, Side side) {
    if (!is_essential({bone, side})) names.emplace(standard_name(bone, side), entry.prepared->hips);
  });
  return bind_by_names(entry, motion, names, warnings);
}

// Takes the stand-ins' keys out of the clip.
Fit fit_to_entry(const ModelEntry& entry, std::vector<StandIn> stand_ins, Clip& clip) {
  const size_t bones = entry.prepared->model().bones.size();
  for (size_t index = 0; index < stand_ins.size(); ++index)
    stand_ins[index].keys = std::move(clip.bones[bones + index]);
  clip.bones.resize(bones);
  clip.physics_switches.resize(bones);
  const PreparedModel* source = entry.retarget.made_for.get();
  return make_fit(*entry.prepared, body_of(entry),
                  source ? measure_proportions(*source, find_humanoid(source->model(), {})) : Proportions{},
                  std::move(stand_ins));
}

// The plan goes by the dance alone, so it stays valid whatever the user sets by hand.
std::shared_ptr<const FootPlan> plan_feet_of(BoundModel bound_model, std::span<const ContactEdit> edits) {
  constexpr uint32_t kLongestPlan = 30 * 60 * 30;  // Half an hour. A later key is a stray one.
  const Model& model = bound_model.prepared->model();
  const std::optional<Legs> legs =
      find_legs(model, bound_model.skeleton, find_humanoid(model, bound_model.ik_settings->names));
  if (!legs) return nullptr;
  bound_model.adjustments = {};
  prepare_ik(bound_model);
  std::erase_if(bound_model.skeleton.chains, [&](const PreparedChain& chain) {
    return !can_move(chain, legs->sides[0].bones.ankle) && !can_move(chain, legs->sides[1].bones.ankle);
  });
  Gait gait;
  Pose pose(model);
  for (uint32_t frame = 0; frame <= std::min(bound_model.clip.last_frame, kLongestPlan); ++frame) {
    sample_bound_model(bound_model, frame, pose);
    pose_before_physics(bound_model, frame, pose);
    observe_gait(bound_model.skeleton, *legs, pose, gait);
  }
  return std::make_shared<FootPlan>(plan_feet(bound_model.skeleton, *legs, gait, edits));
}

}  // namespace

void prepare_ik(BoundModel& bound_model) {
  const Adjustments& adjustments = bound_model.adjustments;
  Skeleton& skeleton = bound_model.skeleton;
  skeleton.chains = prepare_chains(bound_model.prepared->model(), skeleton, *bound_model.ik_settings);
  for (PreparedChain& chain : skeleton.chains) {
    chain.solver = bound_model.ik.solver;
    if (adjustments.pause && adjustments.pause->chain == chain.index)
      chain.most_turns = adjustments.pause->turns;
    const ChainSettings& settings = bound_model.ik_settings->chains[chain.index];
    const auto pin = adjustments.pose.pins.find(chain.effector);
    if (settings.is_added() && pin != adjustments.pose.pins.end() && bound_model.ik.on &&
        settings.state != ChainSwitch::kOff)
      chain.pin = pin->second;
  }
}

Binding bind_motion(const ModelEntry& entry, const Motion& motion, Warnings& warnings) {
  if (needs_retargeting(motion)) return bind_retargeted(entry, motion, warnings);
  NameMap names = names_for(entry);
  for (BoneIndex spare = count_of(entry.prepared->model().bones);
       const StandIn& stand_in : stand_ins_for(entry))
    names[stand_in.name] = spare++;
  return bind_by_names(entry, motion, names, warnings);
}

BoundModel bind_model(const ModelEntry& entry, Warnings& warnings, IkMode ik) {
  std::vector<BoundMotion> bound;
  std::list<Motion> retargeted;
  for (const auto& asset : entry.motions) {
    Warnings unbound;
    bound.push_back({&asset->motion, bind_motion(entry, asset->motion, unbound)});
    for (const std::string& warning : unbound)
      warnings.push_back(about_file(asset->path.filename(), warning));
    if (!needs_retargeting(asset->motion)) continue;
    const Humanoid body = body_of(entry);
    const Motion& own = retargeted.emplace_back(
        retarget(asset->motion, entry.prepared->model(), entry.prepared->skeleton, body));
    bound.back() = {&own, bind_by_names(entry, own, retargeted_names(body), unbound)};
  }
  std::vector<StandIn> stand_ins = stand_ins_for(entry);
  BoundModel bound_model{entry.id,
                         reshaped_model(entry),
                         merge_motions(entry.prepared->model(), std::move(bound), stand_ins.size()),
                         entry.adjustments,
                         entry.skin,
                         entry.swing_settings,
                         entry.ik_settings,
                         ik,
                         entry.prepared->skeleton,
                         FaceRig(*entry.prepared)};
  prepare_ik(bound_model);
  if (needs_fit(entry))
    bound_model.fit = std::make_shared<Fit>(fit_to_entry(entry, std::move(stand_ins), bound_model.clip));
  if (entry.retarget.locks_feet) {
    bound_model.feet_ik_settings = entry.ik_settings;
    bound_model.feet = plan_feet_of(bound_model, entry.retarget.contact_edits);
    if (!bound_model.feet)
      warnings.push_back(about_file(entry.prepared->asset->path.filename(),
                                    tr("no two legs were found, so no foot is locked")));
  }
  return bound_model;
}

void sample_keys(const BoundModel& bound_model, Frame at, Pose& pose) {
  assert(bound_model.adjustments.placement.scale > 0);
  assert(pose.ik_enabled.size() <= bound_model.ik_settings->chains.size());
  const ManualPose& hand = bound_model.adjustments.pose;
  hand.ignores_motion ? forget_keys(pose) : sample(bound_model.clip, at, pose);
  if (bound_model.fit && !hand.ignores_motion) apply_fit(*bound_model.fit, at, pose);
  override_switches(bound_model, pose);
  const Adjustments& adjustments = bound_model.adjustments;
  // Dancers who stand apart do not blink together.
  const auto salt = static_cast<uint32_t>(std::lround(97 * adjustments.placement.position.x));
  act_with_face(adjustments.face, bound_model.face, bound_model.clip, at, salt, pose);
  for (const PoseFix& fix : adjustments.fixes) apply_fix(fix, at, pose);
  for (const auto& [bone, offset] : hand.bones) pose.own[bone] = with_offset(pose.own[bone], offset);
  const auto& [position, turn_degrees, scale, tilt_degrees] = adjustments.placement;
  pose.placement = {rotation_from_yxz(glm::vec3(tilt_degrees.x, turn_degrees, tilt_degrees.y) * kDegree),
                    position / scale};
  pose.scale = scale;
  if (!bound_model.clip.accessory.empty())
    place_accessory(hand.ignores_motion ? AccessoryState{} : sample_accessory(bound_model.clip.accessory, at),
                    pose);
  for (const auto& [morph, weight] : adjustments.morphs) pose.keyed_morph_weights[morph] = weight;
}

void sample_bound_model(const BoundModel& bound_model, Frame at, Pose& pose) {
  sample_bound_model(bound_model, at, bound_model.parent_poses, pose);
}

// NOLINTNEXTLINE(misc-no-recursion): a parent may have parents, but never in a circle.
void sample_bound_model(const BoundModel& bound_model, Frame at, ParentPoses& parent_poses, Pose& pose) {
  sample_keys(bound_model, at, pose);
  resolve_morph_weights(bound_model.prepared->model(), pose);
  apply_bone_morphs(bound_model.prepared->model(), pose);
  hang_from_parents(bound_model, at, parent_poses, pose);
}

void pose_before_physics(const BoundModel& bound_model, Frame at, Pose& pose) {
  pose_forward(bound_model.skeleton, pose);
  solve_chains(bound_model.skeleton, Phase::kBeforePhysics, pose);
  if (const FootPlan* feet = bound_model.feet.get(); feet && !bound_model.adjustments.pose.ignores_motion)
    correct_legs(bound_model.skeleton, feet->legs, bound_model.live_feet.value_or(feet->at(at)), pose);
  apply_node_constraints(bound_model.prepared->model(), bound_model.skeleton, pose);
}

std::vector<CameraKey> fit_camera_keys(const BoundModel& bound_model, std::vector<CameraKey> keys) {
  assert(bound_model.fit);
  const PreparedModel& prepared = *bound_model.prepared;
  Pose pose(prepared.model());
  for (CameraKey& key : keys) {
    sample(bound_model.clip, key.frame, pose);
    apply_fit(*bound_model.fit, key.frame, pose);
    pose_forward(prepared.skeleton, pose);
    const glm::vec3 travel = prepared.hips == kNone ? glm::vec3(0)
                                                    : pose.place_of(prepared.hips) -
                                                          prepared.skeleton.rest_positions[prepared.hips];
    key.value = fit_camera(*bound_model.fit, key.value, travel);
  }
  return keys;
}

bool loops_seamlessly(const BoundModel& bound_model, Frame length) {
  Pose first(bound_model.prepared->model());
  Pose last = first;
  sample_bound_model(bound_model, 0, first);
  sample_bound_model(bound_model, length, last);
  return std::ranges::equal(first.own, last.own, [](const Transform& a, const Transform& b) {
    return glm::distance(a.translation, b.translation) < 0.05f &&
           radians_between(a.rotation, b.rotation) < kDegree;
  });
}

}  // namespace odori
