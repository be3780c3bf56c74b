#include "player/animation/humanoid.h"

#include <algorithm>

#include "base/translation.h"
#include "formats/model/standard_names.h"

namespace odori {

Humanoid find_humanoid(const Model& model, const NameMap& names) {
  using enum HumanBone;
  const HumanoidMap map = with_names(model.humanoid, names);
  const auto limbs = [&](Side side, const char* word) {
    const auto bone = [&](HumanBone part) { return map.bone(part, side); };
    return BodySide{side,         word,        bone(kShoulder), bone(kArm), bone(kElbow),    bone(kWrist),
                    bone(kThigh), bone(kKnee), bone(kAnkle),    bone(kToe), bone(kFootGoal), bone(kToeGoal)};
  };
  return {map, {limbs(Side::kLeft, N_("left")), limbs(Side::kRight, N_("right"))}};
}

int32_t chain_with_goal(const Model& model, BoneIndex goal) {
  const auto chain = std::ranges::find(model.ik_chains, goal, &IkChain::goal);
  return chain == model.ik_chains.end() ? kNone : static_cast<int32_t>(chain - model.ik_chains.begin());
}

glm::vec3 toe_offset(const Model& model, const BodySide& side) {
  const glm::vec3& ankle = model.bones[side.ankle].position;
  const int32_t chain = chain_with_goal(model, side.toe_goal);
  for (const BoneIndex toe : {side.toe, chain == kNone ? kNone : model.ik_chains[chain].effector}) {
    if (is_above(model, side.ankle, toe) && glm::distance(model.bones[toe].position, ankle) > 1e-3f)
      return model.bones[toe].position - ankle;
  }
  return {0, -ankle.y, -0.2f * leg_length(model, side)};
}

float leg_length(const Model& model, const BodySide& side) {
  const glm::vec3& knee = model.bones[side.knee].position;
  return glm::distance(model.bones[side.thigh].position, knee) +
         glm::distance(knee, model.bones[side.ankle].position);
}

}  // namespace odori
