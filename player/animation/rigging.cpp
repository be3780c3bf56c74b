#include "player/animation/rigging.h"

#include <algorithm>

namespace odori {

Rigging rigging_of(const Model& model) {
  Rigging rigging;
  for (const IkChain& chain : model.ik_chains) {
    rigging.chains.push_back({chain.goal, chain.effector, chain.iterations, chain.step_radians});
    for (const IkLink& link : chain.links) rigging.chains.back().links.push_back({link.bone, link.limits});
  }
  return rigging;
}

int32_t chain_of_bone(const Rigging& rigging, BoneIndex bone) {
  const auto& chains = rigging.chains;
  auto found = std::ranges::find(chains, bone, &ChainSettings::handle);
  if (found == chains.end()) {
    found = std::ranges::find_if(chains, [&](const ChainSettings& chain) {
      return std::ranges::count(chain.links, bone, &LinkSettings::bone) > 0;
    });
  }
  if (found == chains.end()) found = std::ranges::find(chains, bone, &ChainSettings::effector);
  return found == chains.end() ? kNone : static_cast<int32_t>(found - chains.begin());
}

int32_t added_chain_to(const Rigging& rigging, BoneIndex effector) {
  for (int32_t index = 0; index < count_of(rigging.chains); ++index) {
    if (rigging.chains[index].is_added() && rigging.chains[index].effector == effector) return index;
  }
  return kNone;
}

}  // namespace odori
