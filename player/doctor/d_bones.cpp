// On a modern model, IK turns a leg that nobody sees. The skin is on D bones, which must go wherever that leg
// does.
#include "base/translation.h"
#include "player/doctor/leg_trials.h"

namespace odori {
namespace {

struct DBone {
  BoneIndex bone;
  BoneIndex joint;   // That it should copy.
  BoneIndex parent;  // That it should hang from.
  glm::vec3 end;     // Of its skin, at rest.
};

// Each bone of the leg turns about all of its axes.
TestPose bending_the_leg(const RigUnderTest& rig, const BodySide& side) {
  const glm::quat turn = rotation_from_yxz(glm::vec3(35, 25, 0) * kDegree);
  TestPose pose{tr("a lift of the foot"),
                {.bones = {{side.thigh, {turn}},
                           {side.knee, {rotation_about(kAxisX, -70 * kDegree)}},
                           {side.ankle, {turn}}},
                 .ignores_motion = true}};
  if (side.foot_goal != kNone)
    pose.pose.bones[side.foot_goal] = {rotation_about(kAxisX, -25 * kDegree),
                                       glm::vec3(0, 0.45f, -0.2f) * leg_length(rig.model, side)};
  return pose;
}

// How far its skin is from where the joint would have put it.
float straying_of(const DBone& d_bone, const Model& model, const TestPose& test) {
  const Pose pose = pose_for_test(model, build_skeleton(model), test.pose);
  const auto carried_by = [&](BoneIndex bone, const glm::vec3& point) {
    return pose.model_from_bone[bone] * (point - model.bones[bone].position);
  };
  const auto gap_at = [&](const glm::vec3& point) {
    return glm::distance(carried_by(d_bone.bone, point), carried_by(d_bone.joint, point));
  };
  return std::max(gap_at(model.bones[d_bone.joint].position), gap_at(d_bone.end));
}

// The causes and the advice, and the bone as it should be.
Bone explain(const RigUnderTest& rig, const DBone& d_bone, Finding& finding) {
  Bone sound = rig.model.bones[d_bone.bone];
  const std::string& joint = rig.name(d_bone.joint);
  const auto add = [&](const std::string& cause, const std::string& advice) {
    finding.message += cause;
    finding.advice += advice;
  };
  if (!sound.append || !sound.append->rotation || sound.append->source != d_bone.joint ||
      std::abs(sound.append->ratio - 1) > 0.01f) {
    sound.append = {d_bone.joint};
    add(tr_format(" It does not take on the whole rotation of {}.", joint),
        tr_format(" Give it a rotation append of 1 from {}.", joint));
  }
  if (const float gap = glm::distance(sound.position, rig.rest(d_bone.joint)); gap > 0.01f) {
    sound.position = rig.rest(d_bone.joint);
    add(tr_format(" It rests {:.2f} from {}.", gap, joint), tr_format(" Give it the position of {}.", joint));
  }
  if (sound.parent != d_bone.parent && d_bone.parent != kNone) {
    sound.parent = d_bone.parent;
    add(tr_format(" It does not hang from {}.", rig.name(d_bone.parent)),
        tr_format(" Set its parent to {}.", rig.name(d_bone.parent)));
  }
  finding.advice.erase(0, finding.advice.starts_with(' ') ? 1 : 0);
  return sound;
}

// Each is judged with those above it mended, so that one fault is reported once.
void examine_d_leg(const RigUnderTest& rig, const BodySide& side, Findings& findings) {
  using enum HumanBone;
  const auto copy = [&](HumanBone part) { return rig.body.bone(part, side.which); };
  const TestPose test = bending_the_leg(rig, side);
  Model mended{.bones = rig.model.bones, .ik_chains = rig.model.ik_chains};
  for (const DBone& d_bone :
       {DBone{copy(kDeformThigh), side.thigh, rig.model.bones[side.thigh].parent, rig.rest(side.knee)},
        DBone{copy(kDeformKnee), side.knee, copy(kDeformThigh), rig.rest(side.ankle)},
        DBone{copy(kDeformAnkle), side.ankle, copy(kDeformKnee),
              rig.rest(side.ankle) + toe_offset(rig.model, side)}}) {
    if (d_bone.bone == kNone || !rig.entry.skin->shows[d_bone.bone] ||
        is_above(mended, d_bone.bone, d_bone.parent) || is_above(mended, d_bone.bone, d_bone.joint))
      continue;
    const float share = straying_of(d_bone, mended, test) / leg_length(rig.model, side);
    if (share < 0.02f) continue;
    Finding finding{
        Fault::kSkinAstray,
        share > 0.1f ? Severity::kError : Severity::kWarning,
        d_bone.bone,
        tr_format("{} carries skin, which in {} ends {:.0f}% of the leg's length from where the leg is.",
                  rig.name(d_bone.bone), test.name, 100 * share),
        "",
        test};
    const Bone before = std::exchange(mended.bones[d_bone.bone], explain(rig, d_bone, finding));
    const bool is_explained = straying_of(d_bone, mended, test) < 0.5f * share * leg_length(rig.model, side);
    finding.cure = [bone = d_bone.bone, sound = mended.bones[d_bone.bone]](Model& model) {
      set_parent(bone, sound.parent)(model);
      model.bones[bone].position = sound.position;
      model.bones[bone].append = sound.append;
    };
    if (!is_explained) mended.bones[d_bone.bone] = before;
    if (is_explained && std::ranges::count(findings, d_bone.bone, &Finding::bone) == 0)
      findings.push_back(std::move(finding));
  }
}

}  // namespace

void examine_d_bones(const RigUnderTest& rig, Findings& findings) {
  for (const BodySide& side : rig.body.sides) {
    // Against a leg that is itself in pieces, nothing can be judged.
    const bool is_in_doubt = std::ranges::any_of(findings, [&](const Finding& finding) {
      return finding.bone == side.thigh || finding.bone == side.knee || finding.bone == side.foot_goal;
    });
    if (side.has_leg() && !is_in_doubt && leg_length(rig.model, side) > 1e-3f)
      examine_d_leg(rig, side, findings);
  }
}

}  // namespace odori
