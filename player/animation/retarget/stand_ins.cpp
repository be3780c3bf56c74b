#include "player/animation/retarget/stand_ins.h"

#include <algorithm>

#include "player/animation/clip.h"

namespace odori {
namespace {

class StandInFinder {
 public:
  StandInFinder(const Model& model, const NameMap& names) : model_(model), names_(names) {}

  // The innermost first, where two share a bone.
  std::vector<StandIn> find() {
    add("グルーブ", {{bone("センター"), false}});
    add("上半身2", {{bone("上半身"), false}});
    add("首", {{bone("頭")}});
    for (const std::string side : {"左", "右"}) add_limbs(side);
    add_waist();
    std::vector<StandIn::Share> roots;
    for (BoneIndex root = 0; root < count_of(model_.bones); ++root) {
      if (model_.bones[root].parent == kNone) roots.push_back({root, true, 1, rest(root)});
    }
    add("全ての親", roots);
    return std::move(found_);
  }

 private:
  BoneIndex bone(const std::string& name) const { return mapped_bone(model_, names_, name); }
  glm::vec3 rest(BoneIndex index) const {
    return index == kNone ? glm::vec3(0) : model_.bones[index].position;
  }

  void add(std::string name, std::vector<StandIn::Share> shares, std::optional<glm::vec3> axis = {}) {
    if (bone(name) == kNone && !shares.empty() &&
        std::ranges::count(shares, kNone, &StandIn::Share::bone) == 0)
      found_.push_back({std::move(name), std::move(shares), axis});
  }

  // Half at either end wrings the skin least.
  void add_twist(std::string name, BoneIndex upper, BoneIndex lower) {
    add(std::move(name), {{upper, false, 0.5f}, {lower, true, 0.5f}},
        direction_of(rest(lower) - rest(upper), kAxisX));
  }

  void add_limbs(const std::string& side) {
    add_twist(side + "腕捩", bone(side + "腕"), bone(side + "ひじ"));
    add_twist(side + "手捩", bone(side + "ひじ"), bone(side + "手首"));
    add(side + "肩", {{bone(side + "腕")}});
    add(side + "肩P", {{bone(side + "肩")}, {bone(side + "腕"), true, -1}});
    add(side + "親指０", {{bone(side + "親指１")}});
    const BoneIndex goal = bone(side + "足ＩＫ");
    add(side + "足IK親", {{goal, true, 1, rest(goal).y * kAxisY}});
  }

  // The thighs take the turn back, as they would by 腰キャンセル.
  void add_waist() {
    const BoneIndex chest = bone("上半身");
    const BoneIndex pelvis = bone("下半身");
    std::vector<StandIn::Share> shares{{pelvis}, {bone("左足"), true, -1}, {bone("右足"), true, -1}};
    if (!is_above(model_, pelvis, chest)) shares.push_back({chest, true, 1, rest(chest) - rest(pelvis)});
    add("腰", shares);
  }

  const Model& model_;
  const NameMap& names_;
  std::vector<StandIn> found_;
};

}  // namespace

std::vector<StandIn> find_stand_ins(const Model& model, const NameMap& names) {
  return StandInFinder(model, names).find();
}

void apply_stand_in(const StandIn& stand_in, Frame at, Pose& pose) {
  const Transform keyed = sample_bone(stand_in.keys, at);
  for (const auto& [bone, is_above, ratio, from_pivot] : stand_in.shares) {
    const Transform share{scale_rotation(keyed.rotation, ratio),
                          ratio == 1 ? keyed.translation : glm::vec3(0)};
    Transform& own = pose.own[bone];
    own = is_above
              ? Transform{share.rotation * own.rotation, share * (from_pivot + own.translation) - from_pivot}
              : own * share;
  }
}

}  // namespace odori
