#include "physics/settings/holders.h"

#include <algorithm>

#include "physics/settings/chains.h"

namespace odori {

namespace {

// A joint, seen from the bone of one of its bodies.
struct Tie {
  BoneIndex other = kNone;
  float distance = 0;  // From the bone to the joint.
  bool can_hold = false;
};

std::vector<std::vector<Tie>> find_ties(const Model& model, float unit, const std::vector<bool>& swings) {
  const std::vector<BodyIndex> drivers = find_drivers(model);
  std::vector<std::vector<Tie>> ties(model.bones.size());
  for (const Joint& joint : model.joints) {
    if (!has_both_bodies(joint)) continue;
    const glm::vec3 play = joint.linear_upper - joint.linear_lower;
    const bool is_tight = std::min({play.x, play.y, play.z}) >= 0 && glm::length(play) < 0.5f * unit;
    for (const auto& [own, other] : {std::pair(joint.body_a, joint.body_b), {joint.body_b, joint.body_a}}) {
      const BoneIndex bone = model.bodies[own].bone;
      const BoneIndex holder = model.bodies[other].bone;
      if (bone == kNone || holder == kNone || drivers[bone] != own) continue;
      const float distance = glm::distance(joint.position, model.bones[bone].position);
      // Of two swinging bones, the one that starts at the joint hangs from the other.
      const bool is_upper = swings[holder]
                                ? 3 * distance < glm::distance(joint.position, model.bones[holder].position)
                                : model.bodies[other].mode == BodyMode::kFollowsBone;
      ties[bone].push_back({holder, distance, is_tight && is_upper});
    }
  }
  return ties;
}

}  // namespace

std::vector<BoneIndex> find_holders(const Model& model, const Skin& skin, const std::vector<bool>& swings) {
  std::vector<BoneIndex> holders(model.bones.size());
  std::ranges::transform(model.bones, holders.begin(), &Bone::parent);
  const auto first_from = [&](BoneIndex bone, auto is_wanted) {
    while (bone != kNone && !is_wanted(bone)) bone = holders[bone];
    return bone;
  };
  std::vector<std::vector<Tie>> ties = find_ties(model, skin.unit, swings);
  for (const BoneIndex bone : skin.parents_first) {
    if (!swings[bone]) continue;
    const BoneIndex above = first_from(holders[bone], [&](BoneIndex each) { return swings[each]; });
    if (std::ranges::count(ties[bone], above, &Tie::other) > 0) continue;
    std::erase_if(ties[bone], [&](const Tie& tie) {
      return !tie.can_hold || first_from(tie.other, [&](BoneIndex each) { return each == bone; }) != kNone;
    });
    if (!ties[bone].empty()) holders[bone] = std::ranges::min(ties[bone], {}, &Tie::distance).other;
  }
  return holders;
}

}  // namespace odori
