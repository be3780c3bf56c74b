#include "formats/model/deform_order.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "formats/model/bone_order.h"

namespace odori {
namespace {

auto place_in_order(const Model& model, BoneIndex bone) {
  return std::tuple(model.bones[bone].after_physics, model.bones[bone].layer, bone);
}

struct Precedence {
  BoneIndex leader;
  BoneIndex follower;
};

void list_precedences(const Model& model, const IkChain& chain, std::vector<Precedence>& precedences) {
  const auto keep = [&](BoneIndex leader, BoneIndex follower) {
    if (is_deformed_before(model, leader, follower)) precedences.push_back({leader, follower});
  };
  if (chain.links.empty()) return;
  keep(chain.effector, chain.goal);
  for (const IkLink& link : chain.links) keep(link.bone, chain.goal);
  for (const IkChain& other : model.ik_chains) {
    if (is_above(model, chain.links.back().bone, other.effector) ||
        is_above(model, chain.links.back().bone, other.goal))
      keep(chain.goal, other.goal);
  }
  for (BoneIndex bone = 0; bone < count_of(model.bones); ++bone) {
    const std::optional<Append>& append = model.bones[bone].append;
    // What the chain itself hangs from cannot wait for it.
    if (append && append->rotation && std::ranges::count(chain.links, append->source, &IkLink::bone) > 0 &&
        bone != chain.goal && bone != chain.effector && !is_above(model, bone, chain.goal) &&
        !is_above(model, bone, chain.effector))
      precedences.push_back({chain.goal, bone});
  }
}

}  // namespace

std::vector<int32_t> order_ik_chains(const Model& model) {
  std::vector<int32_t> order(model.ik_chains.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](int32_t chain) { return place_in_order(model, model.ik_chains[chain].goal); });
  return order;
}

bool is_deformed_before(const Model& model, BoneIndex one, BoneIndex other) {
  return place_in_order(model, one) < place_in_order(model, other);
}

void put_deform_order_right(Model& model) {
  constexpr int kMostRounds = 32;  // Only chains that wait for each other need so many.
  std::vector<Precedence> precedences;
  const BoneOrder order = order_bones(model.bones);
  for (const BoneStep step : order.steps) {
    const BoneIndex leader = leader_of(step, model.bones);
    if (leader != kNone) precedences.push_back({leader, step.bone});
  }
  for (const IkChain& chain : model.ik_chains) list_precedences(model, chain, precedences);
  bool has_changed = true;
  for (int round = 0; round < kMostRounds && std::exchange(has_changed, false); ++round) {
    for (const auto [leader, follower] : precedences) {
      if (is_deformed_before(model, leader, follower)) continue;
      model.bones[follower].after_physics = model.bones[leader].after_physics;
      model.bones[follower].layer =
          std::min(model.bones[leader].layer, INT32_MAX - 1) + (leader > follower ? 1 : 0);
      has_changed = true;
    }
  }
}

}  // namespace odori
