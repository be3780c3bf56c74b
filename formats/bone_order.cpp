#include "formats/bone_order.h"

#include <algorithm>
#include <numeric>
#include <tuple>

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

}  // namespace

// A depth-first search with its own stack, as a chain may be longer than the call stack is deep.
BoneOrder order_bones(const std::vector<Bone>& bones) {
  using enum BoneStep::Kind;
  enum class Visit : uint8_t { kNew, kOpen, kDone };
  std::vector<std::array<Visit, 2>> visits(bones.size());
  const auto visit_of = [&](BoneStep step) -> Visit& {
    return visits[step.bone][static_cast<size_t>(step.kind)];
  };

  BoneOrder order;
  std::vector<BoneStep> stack;
  for (BoneIndex start = 0; start < count_of(bones); ++start) {
    stack.push_back({start});
    while (!stack.empty()) {
      const BoneStep step = stack.back();
      if (visit_of(step) != Visit::kNew) {
        if (visit_of(step) == Visit::kOpen) order.steps.push_back(step);
        visit_of(step) = Visit::kDone;
        stack.pop_back();
        continue;
      }
      visit_of(step) = Visit::kOpen;
      for (const std::optional<BoneStep>& input : inputs_of(step, bones)) {
        if (!input) continue;
        if (visit_of(*input) == Visit::kNew) stack.push_back(*input);
        if (visit_of(*input) != Visit::kOpen) continue;
        order.looped.push_back(input->bone == step.bone && input->kind == kAppend ? *input : step);
      }
    }
  }
  return order;
}

std::vector<int32_t> order_ik_chains(const Model& model) {
  std::vector<int32_t> order(model.ik_chains.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int32_t chain) {
    const BoneIndex goal = model.ik_chains[chain].goal;
    return std::tuple(model.bones[goal].after_physics, model.bones[goal].layer, goal);
  });
  return order;
}

}  // namespace odori
