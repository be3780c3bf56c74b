#include "player/animation/humanoid.h"

#include <algorithm>

#include "player/animation/standard_names.h"

namespace odori {

Humanoid find_humanoid(const Model& model, const NameMap& names) {
  NameMap all = names;
  all.merge(suggest_names(model));
  const auto find = [&](const std::string& name) { return mapped_bone(model, all, name); };
  const auto side = [&](const char* prefix, const char* word) {
    const auto bone = [&](const char* name) { return find(std::string(prefix) + name); };
    return BodySide{prefix,       word,           bone("肩"),     bone("腕"),
                    bone("ひじ"), bone("手首"),   bone("足"),     bone("ひざ"),
                    bone("足首"), bone("つま先"), bone("足ＩＫ"), bone("つま先ＩＫ")};
  };
  return {
      find("センター"), find("下半身"), find("頭"), find("左目"), {side("左", "left"), side("右", "right")}};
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
