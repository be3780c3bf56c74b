// Changes to a model's rigid bodies and joints that MMD's own Bullet gains by. None of them changes an index.
#pragma once

#include "physics/settings/chains.h"

namespace odori {

// A joint for each of the part's links, where both of its bones have bodies.
void add_side_joints(Model& model, const SwingSettings& swing_settings, PartIndex part);

// The two no longer collide. As MMD has no finer choice, `swinging` then passes through all of the other's
// group.
void stop_colliding(Model& model, BodyIndex swinging, BodyIndex other);

// Capsules that are fitted to the skin, in groups that the model has to spare. Nothing meets them yet.
// Returns the mask of those groups.
uint16_t add_skin_bodies(Model& model, const Skin& skin, const Chains& chains);

}  // namespace odori
