// Verlet settings from a VRM's spring bones.
#pragma once

#include "physics/settings/chains.h"

namespace odori {

// Those that move any of the mesh.
std::vector<BoneIndex> spring_bones_of(const Skin& skin, const Springs& springs);

// Gives the settings' bones, which are in the order of the segments, the values and the colliders with which
// they look most like their springs, and gives every part to Verlet.
void imitate_springs(const Model& model, const Skin& skin, const Springs& springs, const Chains& chains,
                     SwingSettings& swing_settings);

// In MMD's gravities. No setting holds it, so Verlet takes it from the model.
glm::vec3 sideways_gravity_of(const SpringBone& spring);

}  // namespace odori
