// MMD poses bones by physics phase, layer and number, and a bone that comes before what it follows is left
// behind. odori sorts them by what they need, so these faults show only in MMD.
#include "formats/model/deform_order.h"

#include "base/translation.h"
#include "player/doctor/rig_under_test.h"

namespace odori {
namespace {

using Stage = std::pair<bool, int32_t>;  // Physics phase and layer.

Stage stage_of(const Bone& bone) { return {bone.after_physics, bone.layer}; }

// MMD is reported to lift a bone to its parent's layer on loading. Other players do not.
Stage lifted_stage_of(const Model& model, BoneIndex bone) {
  Stage stage = stage_of(model.bones[bone]);
  for (; bone != kNone; bone = model.bones[bone].parent)
    stage.second = std::max(stage.second, model.bones[bone].layer);
  return stage;
}

// The last goal whose chain turns `link`, or kNone.
BoneIndex last_goal_of(const RigUnderTest& rig, BoneIndex link) {
  BoneIndex goal = kNone;
  for (const PreparedChain& chain : rig.skeleton.chains) {
    if (std::ranges::count(chain.links, link, &PreparedChain::Link::bone) > 0) goal = chain.goal;
  }
  return goal;
}

std::string advise_layer(const RigUnderTest& rig, BoneIndex bone, BoneIndex leader) {
  const Bone& first = rig.model.bones[leader];
  const int64_t layer = static_cast<int64_t>(first.layer) + 1;
  return first.after_physics
             ? tr_format("Set the deform layer of {} and its children to {}, after physics.", rig.name(bone),
                         layer)
             : tr_format("Set the deform layer of {} and its children to {}.", rig.name(bone), layer);
}

std::optional<Finding> examine_follower(const RigUnderTest& rig, BoneIndex bone, const Append& append) {
  const Model& model = rig.model;
  const BoneIndex goal = append.rotation ? last_goal_of(rig, append.source) : kNone;
  // A chain of its own may bring it along all the same.
  if (goal != kNone && is_deformed_before(model, bone, goal) && last_goal_of(rig, bone) == kNone) {
    const bool is_certain = lifted_stage_of(model, bone) < stage_of(model.bones[goal]);
    const bool is_leg = std::ranges::count(rig.body.sides, goal, &BodySide::foot_goal) > 0;
    const bool carries_skin = append.ratio > 0.9f && !rig.entry.skin->owned[bone].empty();
    return Finding{
        Fault::kDeformOrder, is_certain && is_leg && carries_skin ? Severity::kError : Severity::kWarning,
        bone,
        tr_format(
            "{} copies {} before {} has turned it, so {} its skin stays behind. odori puts the order right.",
            rig.name(bone), rig.name(append.source), rig.name(goal),
            is_certain ? tr("in MMD") : tr("in some players")),
        advise_layer(rig, bone, goal)};
  }
  if (!model.bones[append.source].append || !is_deformed_before(model, bone, append.source))
    return std::nullopt;
  return Finding{Fault::kDeformOrder, Severity::kWarning, bone,
                 tr_format("{} copies {} before that has copied its own source, so in MMD it lags. odori "
                           "puts the order right.",
                           rig.name(bone), rig.name(append.source)),
                 advise_layer(rig, bone, append.source)};
}

}  // namespace

void examine_deform_order(const RigUnderTest& rig, Findings& findings) {
  // The author of a PMD or of an imported model has no say in the order.
  if (const ModelAsset& asset = *rig.entry.prepared->asset; asset.format.has_implied_rig || asset.bone_map)
    return;
  const Model& model = rig.model;
  std::vector<BoneIndex> early_children;
  for (BoneIndex index = 0; index < count_of(model.bones); ++index) {
    const Bone& bone = model.bones[index];
    if (!rig.entry.skin->shows[index]) continue;
    if (auto finding = bone.append ? examine_follower(rig, index, *bone.append) : std::nullopt) {
      findings.emplace_back(std::move(*finding)).cure = put_deform_order_right;
    } else if (bone.parent != kNone && is_deformed_before(model, index, bone.parent)) {
      early_children.push_back(index);
    }
  }
  if (early_children.empty()) return;
  const BoneIndex child = early_children.front();
  const BoneIndex parent = model.bones[child].parent;
  findings.push_back(
      {Fault::kDeformOrder, Severity::kWarning, child,
       tr_format(
           "{} is deformed before its parent {}, so in MMD it may lag a frame "
           "behind.{} odori puts the order right.",
           rig.name(child), rig.name(parent),
           early_children.size() == 1 ? "" : tr_format(" So are {} more bones.", early_children.size() - 1)),
       advise_layer(rig, child, parent)});
  findings.back().cure = put_deform_order_right;
}

}  // namespace odori
