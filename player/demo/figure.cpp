#include "player/demo/figure.h"

#include <cassert>

#include "player/demo/head_shape.h"

namespace odori::demo {
namespace {

// Adds bones by the names of their parents.
class Rigger {
 public:
  explicit Rigger(Model& model) : model_(model) {}

  Bone& add(std::string name, std::string_view parent, const glm::vec3& position) {
    return model_
        .bones[add_child_bone(model_, std::move(name), parent.empty() ? kNone : index(parent), position)];
  }

  // A child of the last bone, which is drawn to it.
  Bone& extend(std::string name, const glm::vec3& position) {
    const BoneIndex parent = count_of(model_.bones) - 1;
    model_.bones[parent].tail_bone = parent + 1;
    return model_.bones[add_child_bone(model_, std::move(name), parent, position)];
  }

  // A hidden bone that takes a share of another's rotation.
  void add_helper(std::string name, std::string_view parent, const glm::vec3& position,
                  std::string_view source, float ratio) {
    Bone& bone = add(std::move(name), parent, position);
    bone.append = {index(source), ratio};
    bone.visible = bone.operable = false;
  }

  BoneIndex index(std::string_view name) const { return bone_named(model_, name); }

 private:
  Model& model_;
};

void add_trunk_bones(Rigger& prepared) {
  prepared.add("全ての親", "", {0, 0, 0}).movable = true;
  prepared.extend("センター", {0, 8, 0}).movable = true;
  prepared.extend("グルーブ", {0, 8.2f, 0}).movable = true;
  prepared.extend("腰", {0, 11.3f, 0.2f});
  prepared.add("下半身", "腰", {0, kWaistHeight, 0}).tail_offset = {0, -1.6f, 0};
  prepared.add("上半身", "腰", {0, kWaistHeight, 0});
  prepared.extend("上半身2", {0, 13.2f, 0});
  prepared.extend("首", {0, 15.2f, 0.1f});
  prepared.extend("頭", {0, 16, 0.1f}).tail_offset = {0, 3, 0};
  prepared.add("両目", "頭", {0, 21, -1}).tail_offset = -kAxisZ;
  for (const Side side : kSides)
    prepared.add(side("目"), "頭", side(eyeball_centre())).append = {prepared.index("両目")};
}

void add_arm_bones(Rigger& prepared, Side side) {
  const auto along = [&](float length) { return side(on_arm({length, 0, 0})); };
  const glm::vec3 collar_bone = side({0.3f, 14.9f, 0.1f});
  prepared.add(side("肩P"), "上半身2", collar_bone);
  prepared.add(side("肩"), side("肩P"), collar_bone).tail_offset = along(0) - collar_bone;
  prepared.add_helper(side("肩C"), side("肩"), along(0), side("肩P"), -1);
  prepared.add(side("腕"), side("肩C"), along(0));
  prepared.extend(side("腕捩"), along(1.5f)).fixed_axis = side(kAlongArm);
  prepared.extend(side("ひじ"), along(kElbowLength));
  prepared.extend(side("手捩"), along(3.7f)).fixed_axis = side(kAlongArm);
  prepared.extend(side("手首"), along(kWristLength)).tail_offset = side(kAlongArm) * 0.7f;
  for (int quarter = 1; quarter <= 3; ++quarter) {
    const float share = static_cast<float>(quarter) / 4;
    prepared.add_helper(side("腕捩" + std::to_string(quarter)), side("腕"), along(2 * share), side("腕捩"),
                        share);
  }
  for (const Finger& finger : kFingers) {
    prepared.add(finger.bone_name(side, 0), side("手首"), side(on_arm(finger.root)));
    prepared.extend(finger.bone_name(side, 1), side(on_arm(finger.joint_place(1))));
    prepared.extend(finger.bone_name(side, 2), side(on_arm(finger.joint_place(2)))).tail_offset =
        side(on_arm(finger.tip) - on_arm(finger.joint_place(2)));
  }
}

void add_leg_bones(Rigger& prepared, Side side, std::vector<IkChain>& chains) {
  prepared.add_helper(std::string("腰キャンセル").append(side.prefix), "下半身", side(kHipJoint), "腰", -1);
  prepared.add(side("足"), std::string("腰キャンセル").append(side.prefix), side(kHipJoint));
  prepared.extend(side("ひざ"), side(kKneeJoint));
  prepared.extend(side("足首"), side(kAnkleJoint));
  prepared.extend(side("つま先"), side(kToeTip)).visible = false;
  prepared.add(side("足IK親"), "全ての親", side({kAnkleJoint.x, 0, kAnkleJoint.z})).movable = true;
  prepared.extend(side("足ＩＫ"), side(kAnkleJoint)).movable = true;
  prepared.extend(side("つま先ＩＫ"), side(kToeTip)).movable = true;

  const auto bone = [&](std::string_view name) { return prepared.index(side(name)); };
  chains.push_back({bone("足ＩＫ"), bone("足首"), 40, 2, {{bone("ひざ"), kKneeLimits}, {bone("足")}}});
  chains.push_back({bone("つま先ＩＫ"), bone("つま先"), 3, 4, {{bone("足首")}}});

  // These carry the skin. They copy the leg once IK has solved it, so they need a later layer.
  const auto copy = [&](Bone& deformer, std::string_view source) {
    deformer.append = {bone(source)};
    deformer.layer = 1;
  };
  copy(prepared.add(side("足D"), std::string("腰キャンセル").append(side.prefix), side(kHipJoint)), "足");
  copy(prepared.extend(side("ひざD"), side(kKneeJoint)), "ひざ");
  copy(prepared.extend(side("足首D"), side(kAnkleJoint)), "足首");
  prepared.extend(side("足先EX"), side({kToeTip.x, 0.3f, -0.75f})).layer = 1;
}

}  // namespace

std::string Finger::bone_name(Side side, int joint) const {
  constexpr std::array kDigits{"０", "１", "２", "３"};
  return side(name) + kDigits[first_number + joint];
}

BoneIndex bone_named(const Model& model, std::string_view name) {
  const BoneIndex bone = index_of(model.bones, name);
  assert(bone != kNone);
  return bone;
}

BoneIndex add_child_bone(Model& model, std::string name, BoneIndex parent, const glm::vec3& position) {
  model.bones.push_back({.name = std::move(name), .position = position, .parent = parent});
  return count_of(model.bones) - 1;
}

void add_skeleton(Model& model) {
  Rigger prepared(model);
  add_trunk_bones(prepared);
  for (const Side side : kSides) add_arm_bones(prepared, side);
  for (const Side side : kSides) add_leg_bones(prepared, side, model.ik_chains);
}

}  // namespace odori::demo
