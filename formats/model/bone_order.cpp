#include "formats/model/bone_order.h"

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

}  // namespace odori
