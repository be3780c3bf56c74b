#include "physics/verlet/rehanging.h"

namespace odori {

bool only_turns(const Model& model, const Segment& segment) {
  return segment.holder == model.bones[segment.bone].parent ||
         model.bodies[segment.body].mode == BodyMode::kTurnsBone;
}

Rehanging::Rehanging(const Model& model, const Chains& chains) : model_(model), chains_(chains) {
  std::vector<bool> moves;
  for (const Segment& segment : chains.segments) {
    moves.push_back(segment.holder != model.bones[segment.bone].parent ||
                    (segment.parent != kNone && moves[segment.parent]));
    if (moves.back()) moved_.push_back(count_of(moves) - 1);
  }
  if (!moved_.empty()) bones_.resize(model.bones.size());
}

SolverInput Rehanging::apply(SolverInput input) {
  if (moved_.empty()) return input;
  const std::span<const Transform> animated = input.model_from_bone;
  std::ranges::copy(animated, bones_.begin());
  // From where the bone is at rest to where the animation has it.
  const auto movement = [&](BoneIndex bone) {
    return bone == kNone ? Transform{}
                         : animated[bone] * Transform{.translation = -model_.bones[bone].position};
  };
  for (const SegmentIndex index : moved_) {
    const Segment& segment = chains_.segments[index];
    const BoneIndex parent = model_.bones[segment.bone].parent;
    Transform bone = animated[segment.bone];
    if (segment.holder != parent) bone = movement(segment.holder) * inverse(movement(parent)) * bone;
    if (segment.parent != kNone) {
      const BoneIndex above = chains_.segments[segment.parent].bone;
      bone = bones_[above] * inverse(animated[above]) * bone;
    } else if (only_turns(model_, segment)) {
      bone.translation = animated[segment.bone].translation;
    }
    bones_[segment.bone] = bone;
  }
  input.model_from_bone = bones_;
  return input;
}

}  // namespace odori
