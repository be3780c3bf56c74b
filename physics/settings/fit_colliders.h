#pragma once

#include "physics/settings/chains.h"

namespace odori {

// Capsules for the head, trunk and limbs, fitted to the mesh that does not swing. They exclude nothing.
std::vector<Collider> fit_colliders(const Model& model, const Skin& skin, const Chains& chains);

// One for the bone's own vertices, or a small sphere if it has too few.
Collider fit_collider(const Model& model, const Skin& skin, BoneIndex bone);

}  // namespace odori
