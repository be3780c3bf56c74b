// Chains that the user adds to a model.
#pragma once

#include "player/animation/ik_settings.h"

namespace odori {

// The nearest bone above the chain's last link that can be another, or kNone. It passes over twist bones and
// helpers.
BoneIndex next_link(const Model& model, const ChainSettings& chain);

// Whether the bone, which may be kNone, has a link above it, and is neither a goal nor an added chain's end.
bool can_add_chain_to(const Model& model, BoneIndex effector, const IkSettings& ik_settings);

// With two links, if there are so many above the effector. It replaces an added chain that has that effector.
// Returns its index.
int32_t add_chain_to(const Model& model, BoneIndex effector, IkSettings& ik_settings);

// Makes one of the effector's ancestors a link, in its place among the others, or takes it out if it is one.
// A chain that has kMostAddedLinks gets no more.
void toggle_link(const Model& model, BoneIndex bone, ChainSettings& chain);

// From each shoulder to its wrist, with the ranges of a human arm. Returns how many arms the model has.
int add_arm_chains(const Model& model, IkSettings& ik_settings);

}  // namespace odori
