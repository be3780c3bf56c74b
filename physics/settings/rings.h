// Links between neighbouring chains, which keep a leg from parting a skirt like a curtain.
#pragma once

#include "physics/settings/chains.h"

namespace odori {

// Even a locked joint gives this much.
inline constexpr float kLeastSlack = 0.1f;
// Pleats open, and a skirt that cannot widen at all would ride up over a stride.
inline constexpr float kClothSlack = 0.5f;

// One for each joint that ties two chains together.
std::vector<RingLink> links_from_joints(const Model& model, const Chains& chains);

// Whether the part has links, but the model none of `jointed` in it.
bool lacks_side_joints(const SwingSettings& swing_settings, PartIndex part,
                       std::span<const RingLink> jointed);

// Joins each chain of the part to the next one round, unless they are linked already or the mesh shows that
// the cloth is slit there.
void add_ring(const Model& model, const Chains& chains, PartIndex part, SwingSettings& swing_settings);

// By segment, at rest: the side that faces away from the legs, or zero if it is no part of a skirt.
std::vector<glm::vec3> find_outsides(const Chains& chains, const SwingSettings& swing_settings);

}  // namespace odori
