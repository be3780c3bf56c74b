// Verlet settings that imitate a model's rigid bodies and joints.
#pragma once

#include "physics/settings/chains.h"

namespace odori {

// Those with a simulated body, less any counterweights that nothing shows.
std::vector<BoneIndex> bones_with_bodies(const Model& model, const Skin& skin);

// Sets the values of `swing_settings.bones`, which must run parallel to the segments, and adds the colliders.
void imitate_bodies(const Model& model, const Skin& skin, const Chains& chains,
                    SwingSettings& swing_settings);

// One for each body that follows its bone and meets any of the chains.
std::vector<Collider> colliders_like_bodies(const Model& model, const Chains& chains);

}  // namespace odori
