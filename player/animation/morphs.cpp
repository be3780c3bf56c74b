#include "player/animation/morphs.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "formats/model/mend_numbers.h"
#include "player/animation/expressions.h"

namespace odori {

namespace {

float bounded_weight(float weight) { return std::clamp(weight, -kLargestWeight, kLargestWeight); }

}  // namespace

void resolve_morph_weights(const Model& model, Pose& pose) {
  assert(pose.morph_weights.size() == model.morphs.size());
  std::vector<float>& weights = pose.morph_weights;
  weights = pose.keyed_morph_weights;
  apply_expression_rules(model, pose);
  const auto spread_groups = [&](bool to_flips) {
    for_each_active<GroupMorph>(model, weights, [&](const GroupMorph& group, float weight) {
      for (const MorphShare& share : group.entries) {
        const bool is_flip = std::holds_alternative<FlipMorph>(model.morphs[share.morph].effect);
        if (is_flip == to_flips)
          weights[share.morph] = bounded_weight(weights[share.morph] + weight * share.weight);
      }
    });
  };
  // Flips come first, as they may set a group's weight, but a group may set a flip's as well.
  spread_groups(true);
  for_each_active<FlipMorph>(model, weights, [&](const FlipMorph& flip, float weight) {
    const auto count = static_cast<float>(flip.entries.size());
    const float choice = std::min(std::floor((count + 1) * weight), count) - 1;
    if (choice < 0) return;
    const MorphShare& entry = flip.entries[static_cast<size_t>(choice)];
    weights[entry.morph] = bounded_weight(entry.weight);
  });
  spread_groups(false);
}

void apply_bone_morphs(const Model& model, Pose& pose) {
  for_each_active<BoneMorph>(model, pose.morph_weights, [&](const BoneMorph& morph, float weight) {
    for (const BoneShift& shift : morph.entries) {
      Transform& own = pose.own[shift.bone];
      own.translation += shift.offset.translation * weight;
      own.rotation = scale_rotation(shift.offset.rotation, weight) * own.rotation;
      mend(own.rotation);  // Errors in its length would multiply.
    }
  });
}

Transform without_bone_morphs(const Transform& own, const Transform& keyed, const Transform& morphed) {
  return {glm::normalize(keyed.rotation * glm::conjugate(morphed.rotation) * own.rotation),
          own.translation - (morphed.translation - keyed.translation)};
}

void collect_impulses(const Model& model, const Pose& pose, std::vector<Impulse>& impulses) {
  impulses.clear();
  for_each_active<ImpulseMorph>(model, pose.morph_weights, [&](const ImpulseMorph& morph, float weight) {
    for (const Impulse& entry : morph.entries) {
      impulses.push_back({entry.body, entry.in_body_axes, entry.linear * weight, entry.angular * weight});
    }
  });
}

size_t count_impulses(const Model& model) {
  size_t count = 0;
  for (const Morph& morph : model.morphs) {
    if (const auto* effect = std::get_if<ImpulseMorph>(&morph.effect)) count += effect->entries.size();
  }
  return count;
}

}  // namespace odori
