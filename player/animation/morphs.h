// The morphs that act before the bones are posed.
#pragma once

#include <vector>

#include "formats/model/model.h"
#include "player/animation/pose.h"

namespace odori {

// Calls `apply(effect, weight)` for each morph of one kind whose weight is not zero, in index order.
template <typename Effect, typename Apply>
void for_each_active(const Model& model, const std::vector<float>& weights, Apply apply) {
  for (size_t morph = 0; morph < weights.size(); ++morph) {
    if (weights[morph] == 0) continue;
    if (const auto* effect = std::get_if<Effect>(&model.morphs[morph].effect)) apply(*effect, weights[morph]);
  }
}

// From the keyed weights to the effective ones, through expressions, flips and groups.
void resolve_morph_weights(const Model& model, Pose& pose);

// Adds the bone morphs to the bones' own transforms.
void apply_bone_morphs(const Model& model, Pose& pose);

// Takes their share out of `own` again. `keyed` and `morphed` are the bone's own transform before them and
// after.
Transform without_bone_morphs(const Transform& own, const Transform& keyed, const Transform& morphed);

// Replaces the contents of `impulses` with those that the pose asks for, scaled by their weights.
void collect_impulses(const Model& model, const Pose& pose, std::vector<Impulse>& impulses);

// The most that collect_impulses() can give.
size_t count_impulses(const Model& model);

}  // namespace odori
