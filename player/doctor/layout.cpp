// Where a humanoid's bones lie, and what they hang from.
#include "base/translation.h"
#include "player/doctor/leg_trials.h"

namespace odori {
namespace {

TestPose moving(const char* name, BoneIndex bone, const Transform& offset) {
  return {name, {.bones = {{bone, offset}}, .ignores_motion = true}};
}

// Those of the goals, and of the bones above them, that lie on the other side.
Cure swap_goal_names(const RigUnderTest& rig) {
  std::vector<std::pair<BoneIndex, BoneIndex>> pairs;
  for (const HumanBone part : {HumanBone::kFootGoalParent, HumanBone::kFootGoal, HumanBone::kToeGoal}) {
    const BoneIndex left = rig.body.bone(part, Side::kLeft);
    const BoneIndex right = rig.body.bone(part, Side::kRight);
    if (left != kNone && right != kNone && rig.rest(left).x < rig.rest(right).x)
      pairs.emplace_back(left, right);
  }
  return [pairs](Model& model) {
    for (const auto& [left, right] : pairs) std::swap(model.bones[left].name, model.bones[right].name);
  };
}

void examine_sides(const RigUnderTest& rig, Findings& findings) {
  const auto& [left, right] = rig.body.sides;
  if (rig.has_swapped_goals()) {
    findings.push_back({Fault::kSidesSwapped, Severity::kError, left.foot_goal,
                        tr_format("{} moves the right leg, and {} the left, so the legs cross in a dance.",
                                  rig.name(left.foot_goal), rig.name(right.foot_goal)),
                        tr("Swap their names, and those of the toe goals if they are wrong too."),
                        kick_with(rig, left)});
    findings.back().cure = swap_goal_names(rig);
  } else if (left.has_leg() && right.has_leg() && rig.rest(left.thigh).x < rig.rest(right.thigh).x) {
    findings.push_back(
        {Fault::kSidesSwapped, Severity::kWarning, left.thigh,
         tr_format("{} is on the -X side. A model in MMD faces -Z, and has its left side at +X.",
                   rig.name(left.thigh)),
         tr("If it faces away from you, turn it round. Otherwise swap 左 and 右 in the names of all its "
            "bones.")});
  }
}

void examine_goal_parents(const RigUnderTest& rig, const BodySide& side, Findings& findings) {
  const Model& model = rig.model;
  const std::string& goal = rig.name(side.foot_goal);
  // A 足IK親 may be what has gone astray, with the goal on it.
  const BoneIndex base = rig.body.bone(HumanBone::kFootGoalParent, side.which);
  const BoneIndex astray = is_above(model, base, side.foot_goal) ? base : side.foot_goal;
  const BoneIndex parent = base == kNone || base == astray ? rig.body.bone(HumanBone::kRoot) : base;
  const auto report = [&](Severity severity, const char* outcome, std::optional<TestPose> pose) {
    findings.push_back(
        {Fault::kGoalParent, severity, side.foot_goal,
         tr_format("{} hangs from {}, so {}.", goal, rig.name(model.bones[astray].parent), outcome),
         parent == kNone ? tr_format("Take the parent off {}.", rig.name(astray))
                         : tr_format("Set the parent of {} to {}.", rig.name(astray), rig.name(parent)),
         std::move(pose)});
    findings.back().cure = set_parent(astray, parent);
  };
  const BodySide& other = rig.other_than(side);
  if (is_above(model, side.thigh, side.foot_goal)) {
    report(Severity::kError, tr("it is carried away by the very leg that is reaching for it"),
           kick_with(rig, side));
  } else if (is_above(model, other.foot_goal, side.foot_goal) && other.has_leg()) {
    report(Severity::kError, tr("this foot goes wherever the other does"), kick_with(rig, other));
  } else if (is_above(model, rig.body.bone(HumanBone::kCentre), side.foot_goal)) {
    report(Severity::kWarning,
           tr("the foot goes wherever the body does, and sinks into the floor in a squat"),
           moving(tr("a squat"), rig.body.bone(HumanBone::kCentre),
                  {.translation = -0.35f * leg_length(model, side) * kAxisY}));
  }
  if (chain_with_goal(model, side.toe_goal) == kNone || is_above(model, side.foot_goal, side.toe_goal) ||
      model.bones[side.toe_goal].append)
    return;
  const std::string& toe = rig.name(side.toe_goal);
  findings.push_back(
      {Fault::kGoalParent, Severity::kWarning, side.toe_goal,
       tr_format("{} does not hang from {}, so the toes keep pointing at one spot as the foot moves.", toe,
                 goal),
       tr_format("Set the parent of {} to {}.", toe, goal), kick_with(rig, side)});
  findings.back().cure = set_parent(side.toe_goal, side.foot_goal);
}

void examine_goal_place(const RigUnderTest& rig, const BodySide& side, const IkChain& chain,
                        Findings& findings) {
  const float gap = glm::distance(rig.rest(side.foot_goal), rig.rest(side.ankle));
  if (chain.effector != side.ankle || gap < 0.04f * leg_length(rig.model, side)) return;
  findings.push_back({Fault::kGoalMisplaced, Severity::kWarning, side.foot_goal,
                      tr_format("{} rests {:.2f} from the ankle, so every step lands that far off.",
                                rig.name(side.foot_goal), gap),
                      tr_format("Give it the position of {}.", rig.name(side.ankle)),
                      moving(tr("the rest pose"), side.foot_goal, {})});
  findings.back().cure = set_position(side.foot_goal, rig.rest(side.ankle));
}

void examine_leg_parent(const RigUnderTest& rig, const BodySide& side, Findings& findings) {
  const BoneIndex upper = rig.body.bone(HumanBone::kSpine);
  const BoneIndex lower = rig.body.bone(HumanBone::kLowerBody);
  if (lower == kNone || !is_above(rig.model, upper, side.thigh) || is_above(rig.model, lower, side.thigh))
    return;
  // The other leg may hang from a 腰キャンセル.
  const BoneIndex other = rig.other_than(side).thigh;
  const BoneIndex like_other = other == kNone ? kNone : rig.mirror_of(rig.model.bones[other].parent);
  const BoneIndex parent = is_above(rig.model, lower, like_other) ? like_other : lower;
  findings.push_back(
      {Fault::kLegParent, Severity::kWarning, side.thigh,
       tr_format("{} hangs from the upper body, so the hip joint moves with a bow, and not with the hips.",
                 rig.name(side.thigh)),
       tr_format("Set its parent to {}.", rig.name(parent)),
       moving(tr("a bow"), upper, {glm::angleAxis(-60 * kDegree, kAxisX)})});
  findings.back().cure = set_parent(side.thigh, parent);
}

void examine_copies(const RigUnderTest& rig, const BodySide& side, Findings& findings) {
  const BodySide& other = rig.other_than(side);
  for (BoneIndex index = 0; index < count_of(rig.model.bones); ++index) {
    const Bone& bone = rig.model.bones[index];
    if (!bone.append || bone.append->ratio < 0.9f ||
        !bone.name.starts_with(side.which == Side::kLeft ? "左" : "右"))
      continue;
    for (const auto joint : {&BodySide::thigh, &BodySide::knee, &BodySide::ankle, &BodySide::arm,
                             &BodySide::elbow, &BodySide::wrist}) {
      if (bone.append->source != other.*joint || side.*joint == kNone) continue;
      findings.push_back({Fault::kAppendWrongSide, Severity::kWarning, index,
                          tr_format("{} copies {}, on the other side.", bone.name, rig.name(other.*joint)),
                          tr_format("Set its append parent to {}.", rig.name(side.*joint))});
      Append append = *bone.append;
      append.source = side.*joint;
      findings.back().cure = [index, append](Model& model) { model.bones[index].append = append; };
    }
  }
}

}  // namespace

void examine_layout(const RigUnderTest& rig, Findings& findings) {
  examine_sides(rig, findings);
  for (const BodySide& side : rig.body.sides) {
    examine_copies(rig, side, findings);
    if (!side.has_leg()) continue;
    examine_leg_parent(rig, side, findings);
    const int32_t chain = chain_with_goal(rig.model, side.foot_goal);
    if (chain == kNone || rig.has_swapped_goals()) continue;
    examine_goal_parents(rig, side, findings);
    examine_goal_place(rig, side, rig.model.ik_chains[chain], findings);
  }
}

}  // namespace odori
