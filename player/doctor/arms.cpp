// Arms are judged by turning each joint, as riggers tie them together with parents, appends and IK alike.
#include "base/translation.h"
#include "player/doctor/rig_under_test.h"

namespace odori {
namespace {

TestPose turning(const RigUnderTest& rig, BoneIndex bone, const glm::vec3& axis) {
  return {tr_format("a turn of {}", rig.name(bone)),
          {.bones = {{bone, {rotation_about(axis, 80 * kDegree)}}}, .ignores_motion = true}};
}

void report_loose_joint(const RigUnderTest& rig, BoneIndex turned, BoneIndex loose, BoneIndex parent,
                        const TestPose& test, Findings& findings) {
  findings.push_back({Fault::kLimbParent, Severity::kWarning, loose,
                      tr_format("{} stays behind when {} turns.", rig.name(loose), rig.name(turned)),
                      tr_format("Set the parent of {} to {}.", rig.name(loose), rig.name(parent)), test});
  findings.back().cure = set_parent(loose, parent);
}

// Returns whether `lower` goes along with `upper`. `twist` may be kNone.
bool examine_joint(const RigUnderTest& rig, BoneIndex upper, BoneIndex twist, BoneIndex lower,
                   Findings& findings) {
  const glm::vec3 limb = rig.rest(lower) - rig.rest(upper);
  const TestPose test = turning(rig, upper, direction_of(glm::cross(limb, kAxisY), kAxisZ));
  if (glm::distance(rig.posed(test.pose).place_of(lower), rig.posed({}).place_of(lower)) >=
      0.1f * glm::length(limb))
    return true;
  if (is_above(rig.model, upper, lower)) return false;  // A chain holds it, as its author must have meant.
  const bool is_on_twist = is_above(rig.model, twist, lower);
  report_loose_joint(rig, upper, is_on_twist ? twist : lower,
                     is_above(rig.model, upper, twist) ? twist : upper, test, findings);
  return false;
}

void examine_twist(const RigUnderTest& rig, BoneIndex upper, BoneIndex twist, BoneIndex lower,
                   Findings& findings) {
  const glm::vec3 limb = rig.rest(lower) - rig.rest(upper);
  const glm::vec3 axis = direction_of(limb, kAxisX);
  const std::optional<glm::vec3>& own_axis = rig.model.bones[twist].fixed_axis;
  const TestPose test = turning(rig, twist, own_axis.value_or(axis));
  const Transform before = rig.posed({}).model_from_bone[lower];
  const Transform after = rig.posed(test.pose).model_from_bone[lower];
  if (radians_between(before.rotation, after.rotation) < 10 * kDegree) {
    if (is_above(rig.model, upper, twist) && !is_above(rig.model, twist, lower) &&
        !is_above(rig.model, lower, twist))
      report_loose_joint(rig, twist, lower, twist, test, findings);
    return;
  }
  const float shift = glm::distance(before.translation, after.translation);
  if (shift < 0.12f * glm::length(limb)) return;
  findings.push_back({Fault::kTwistAxis, Severity::kWarning, twist,
                      tr_format("Twisting {} moves {} by {:.2f}, where it should only turn it.",
                                rig.name(twist), rig.name(lower), shift),
                      tr_format("Put it on the line from {} to {}, with its fixed axis along that line.",
                                rig.name(upper), rig.name(lower)),
                      test});
  findings.back().cure = [twist, place = rig.rest(twist) - across(axis, rig.rest(twist) - rig.rest(upper)),
                          along =
                              own_axis && glm::dot(*own_axis, axis) < -0.1f ? -axis : axis](Model& model) {
    model.bones[twist].position = place;
    model.bones[twist].fixed_axis = along;
  };
}

}  // namespace

void examine_arms(const RigUnderTest& rig, Findings& findings) {
  for (const BodySide& side : rig.body.sides) {
    if (!side.has_arm()) continue;
    for (const auto& [upper, twist, lower] :
         {std::array{side.shoulder, kNone, side.arm},
          {side.arm, rig.body.bone(HumanBone::kArmTwist, side.which), side.elbow},
          {side.elbow, rig.body.bone(HumanBone::kWristTwist, side.which), side.wrist}}) {
      if (upper != kNone && examine_joint(rig, upper, twist, lower, findings) && twist != kNone)
        examine_twist(rig, upper, twist, lower, findings);
    }
  }
}

}  // namespace odori
