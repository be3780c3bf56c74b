#include "player/animation/ik_settings.h"

#include <algorithm>

namespace odori {

void set_limited(bool is_limited, LinkSettings& link) {
  link.limits =
      is_limited ? std::optional(AngleLimits{glm::vec3(-kPi / 4), glm::vec3(kPi / 4)}) : std::nullopt;
}

void set_limit_degrees(int axis, glm::vec2 degrees, AngleLimits& limits) {
  const glm::vec2 before = limit_degrees(axis, limits);
  if (degrees.x != before.x) limits.lower[axis] = std::min(degrees.x * kDegree, limits.upper[axis]);
  if (degrees.y != before.y) limits.upper[axis] = std::max(degrees.y * kDegree, limits.lower[axis]);
}

IkSettings ik_settings_of(const Model& model) {
  IkSettings ik_settings;
  for (const IkChain& chain : model.ik_chains) {
    ik_settings.chains.push_back({chain.goal, chain.effector, chain.iterations, chain.step_radians});
    for (const IkLink& link : chain.links)
      ik_settings.chains.back().links.push_back({link.bone, link.limits});
  }
  return ik_settings;
}

int32_t chain_of_bone(const IkSettings& ik_settings, BoneIndex bone) {
  const auto& chains = ik_settings.chains;
  auto found = std::ranges::find(chains, bone, &ChainSettings::handle);
  if (found == chains.end()) {
    found = std::ranges::find_if(chains, [&](const ChainSettings& chain) {
      return std::ranges::count(chain.links, bone, &LinkSettings::bone) > 0;
    });
  }
  if (found == chains.end()) found = std::ranges::find(chains, bone, &ChainSettings::effector);
  return found == chains.end() ? kNone : static_cast<int32_t>(found - chains.begin());
}

int32_t added_chain_to(const IkSettings& ik_settings, BoneIndex effector) {
  for (int32_t index = 0; index < count_of(ik_settings.chains); ++index) {
    if (ik_settings.chains[index].is_added() && ik_settings.chains[index].effector == effector) return index;
  }
  return kNone;
}

}  // namespace odori
