#include "formats/model/bone_order.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace odori {
namespace {

using StepInputs = std::array<std::optional<BoneStep>, 2>;

// An ordinary append reads only its source's local transform, so a bone may append from its own child.
StepInputs inputs_of(BoneStep step, const std::vector<Bone>& bones) {
  using enum BoneStep::Kind;
  const Bone& bone = bones[step.bone];
  StepInputs inputs;
  if (step.kind == kPlace) {
    if (bone.parent != kNone) inputs[0] = {bone.parent, kPlace};
    if (bone.append) inputs[1] = {step.bone, kAppend};
  } else if (bone.append && bone.append->from_model_space) {
    inputs[0] = {bone.append->source, kPlace};
  } else if (bone.append && bones[bone.append->source].append) {
    inputs[0] = {bone.append->source, kAppend};
  }
  return inputs;
}

// A depth-first search with its own stack, as a chain may be longer than the call stack is deep.
class BoneSorter {
 public:
  explicit BoneSorter(const std::vector<Bone>& bones) : bones_(bones), visits_(bones.size()) {}

  BoneOrder sort() {
    for (BoneIndex start = 0; start < count_of(bones_); ++start) {
      stack_.push_back({start});
      while (!stack_.empty())
        visit_of(stack_.back()) == Visit::kNew ? open(stack_.back()) : close(stack_.back());
    }
    return std::move(order_);
  }

 private:
  enum class Visit : uint8_t { kNew, kOpen, kDone };

  Visit& visit_of(BoneStep step) { return visits_[step.bone][static_cast<size_t>(step.kind)]; }

  void open(BoneStep step) {
    visit_of(step) = Visit::kOpen;
    for (const std::optional<BoneStep>& input : inputs_of(step, bones_)) {
      if (!input) continue;
      if (visit_of(*input) == Visit::kNew) stack_.push_back(*input);
      if (visit_of(*input) != Visit::kOpen) continue;
      const bool is_own_append = input->bone == step.bone && input->kind == BoneStep::Kind::kAppend;
      order_.looped.push_back(is_own_append ? *input : step);
    }
  }

  void close(BoneStep step) {
    if (std::exchange(visit_of(step), Visit::kDone) == Visit::kOpen) order_.steps.push_back(step);
    stack_.pop_back();
  }

  const std::vector<Bone>& bones_;
  std::vector<std::array<Visit, 2>> visits_;
  std::vector<BoneStep> stack_;
  BoneOrder order_;
};

}  // namespace

BoneOrder order_bones(const std::vector<Bone>& bones) { return BoneSorter(bones).sort(); }

std::vector<int32_t> order_ik_chains(const Model& model) {
  std::vector<int32_t> order(model.ik_chains.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int32_t chain) {
    const BoneIndex goal = model.ik_chains[chain].goal;
    return std::tuple(model.bones[goal].after_physics, model.bones[goal].layer, goal);
  });
  return order;
}

bool is_deformed_before(const Model& model, BoneIndex one, BoneIndex other) {
  const auto place_of = [&](BoneIndex bone) {
    return std::tuple(model.bones[bone].after_physics, model.bones[bone].layer, bone);
  };
  return place_of(one) < place_of(other);
}

namespace {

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

void put_deform_order_right(Model& model) {
  constexpr int kMostRounds = 32;  // Only chains that wait for each other need so many.
  std::vector<Precedence> precedences;
  const BoneOrder order = order_bones(model.bones);
  for (const auto [bone, kind] : order.steps) {
    const Bone& follower = model.bones[bone];
    const BoneIndex leader =
        kind == BoneStep::Kind::kPlace ? follower.parent : follower.append.value_or(Append{}).source;
    if (leader != kNone) precedences.push_back({leader, bone});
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
