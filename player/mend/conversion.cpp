// What an imported model needs, besides its materials, to be an MMD model.
#include "base/text.h"
#include "base/translation.h"
#include "formats/model/deform_order.h"
#include "formats/model/human_body.h"
#include "player/mend/mend.h"

namespace odori {
namespace {

// Only a plain copy of a rotation has a form in PMX.
void convert_constraints(Model& model, Warnings& warnings) {
  std::vector<std::string> rigid;
  for (const NodeConstraint& constraint : std::exchange(model.constraints, {})) {
    Bone& bone = model.bones[constraint.bone];
    if (constraint.kind == NodeConstraint::Kind::kRotation &&
        radians_between(constraint.bone_from_source, kNoRotation) < 10 * kDegree &&
        !is_above(model, constraint.bone, constraint.source) && !bone.append) {
      bone.append = {constraint.source, constraint.weight};
    } else {
      rigid.push_back(bone.name);
    }
  }
  if (!rigid.empty())
    warnings.push_back(
        tr_format("a PMX cannot hold the constraints of {}, so those bones stay still", list_some(rigid, 4)));
}

struct Heading {
  const char* name;
  const char* english_name;
  HumanBone last;  // It takes the standard bones from the heading before it up to this one.
};

constexpr auto kHeadings = std::to_array<Heading>({{"センター", "Centre", HumanBone::kGroove},
                                                   {"体", "Body", HumanBone::kEye},
                                                   {"腕", "Arms", HumanBone::kWrist},
                                                   {"足", "Legs", HumanBone::kToe},
                                                   {"ＩＫ", "IK", HumanBone::kToeGoal},
                                                   {"足先", "Toes", HumanBone::kDeformToe},
                                                   {"指", "Fingers", HumanBone::kLittle3}});

void list_standard_bones(Model& model) {
  // MMD expects these two first.
  model.display_groups = {
      {"Root", "Root", true, {{false, std::max(model.humanoid.bone(HumanBone::kRoot), 0)}}},
      {"表情", "Exp", true}};
  for (HumanBone before = HumanBone::kRoot; const Heading& heading : kHeadings) {
    DisplayGroup group{heading.name, heading.english_name};
    for_each_human_bone([&](HumanBone bone, Side side) {
      if (bone > before && bone <= heading.last && model.humanoid.bone(bone, side) != kNone)
        group.members.push_back({false, model.humanoid.bone(bone, side)});
    });
    if (!group.members.empty()) model.display_groups.push_back(std::move(group));
    before = heading.last;
  }
}

}  // namespace

void list_for_display(Model& model, BoneIndex first_bone, MorphIndex first_morph) {
  std::set<BoneIndex> listed;
  for (const DisplayGroup& group : model.display_groups) {
    for (const DisplayGroup::Member& member : group.members)
      listed.insert(member.is_morph ? kNone : member.index);
  }
  DisplayGroup others{first_bone == 0 ? "その他" : "追加", first_bone == 0 ? "Others" : "Added"};
  for (BoneIndex bone = first_bone; bone < count_of(model.bones); ++bone) {
    if (model.bones[bone].visible && !listed.contains(bone)) others.members.push_back({false, bone});
  }
  const MorphIndex faces = index_of(model.display_groups, "表情");
  for (MorphIndex morph = first_morph; morph < count_of(model.morphs); ++morph) {
    if (model.morphs[morph].panel != MorphPanel::kHidden)
      (faces == kNone ? others : model.display_groups[faces]).members.push_back({true, morph});
  }
  if (!others.members.empty()) model.display_groups.push_back(std::move(others));
}

void convert_for_mmd(Mended& mended) {
  Model& model = mended.asset.model;
  convert_materials(mended.asset, mended.warnings);
  convert_constraints(model, mended.warnings);
  if (model.gaze && model.gaze->uses_morphs)
    mended.warnings.emplace_back(tr("its eyes move by morphs, which 両目 cannot drive in MMD"));
  model.expressions.clear();
  model.t_pose.clear();
  model.gaze.reset();
  model.springs.reset();
  put_deform_order_right(model);
  list_standard_bones(model);
  list_for_display(model, 0, 0);
  mended.changes.push_back(
      {"convert", "",
       tr_format("It has MMD's pose, bones and materials, with {} morphs and {} rigid bodies.",
                 model.morphs.size(), model.bodies.size())});
}

}  // namespace odori
