#include "formats/import/standard_rig.h"

#include "formats/model/human_body.h"
#include "formats/model/standard_bones.h"
#include "formats/model/standard_names.h"

namespace odori {
namespace {

// In MMD the upper and the lower body are siblings, and both turn about the waist.
void add_standard_trunk(Model& model) {
  using enum HumanBone;
  const BoneIndex hips = model.humanoid[kHipsPart];
  const BoneIndex spine = model.humanoid.bone(kSpine);
  const glm::vec3 place = model.bones[hips].position;
  const BoneIndex root = count_of(model.bones);
  add_bone_named(model, standard_name(kRoot));
  const BoneIndex centre = add_standard_bone(model, {kCentre}, 0.7f * place, root, true);
  const BoneIndex groove = add_standard_bone(model, {kGroove}, 0.8f * place, centre, true);
  const BoneIndex waist = add_standard_bone(model, {kWaist}, place, groove);
  model.bones[hips].parent = model.bones[spine].parent = waist;
  model.bones[hips].position = model.bones[spine].position;
  model.bones[hips].tail_offset = place - model.bones[spine].position;
}

}  // namespace

void add_standard_rig(Model& model) {
  using enum HumanBone;
  add_standard_trunk(model);
  for (const Side side : kBothSides) {
    add_leg_ik(model, side);
    for (const HumanBone bone : {kArmTwist, kWristTwist, kFootGoalParent})
      add_bone_named(model, standard_name(bone, side));
  }
  add_bone_named(model, standard_name(kBothEyes));
  while (!model.t_pose.empty() && model.t_pose.size() < model.bones.size()) {
    const BoneIndex parent = model.bones[model.t_pose.size()].parent;
    model.t_pose.push_back(is_index_into(model.t_pose, parent) ? model.t_pose[parent] : kNoRotation);
  }
}

}  // namespace odori
