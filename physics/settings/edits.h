// Changes to a Jiggle that keep it whole.
#pragma once

#include "physics/settings/chains.h"

namespace odori {

// Removes empty parts, and the links and exclusions of bones that do not swing. Sorts the exclusions.
void drop_loose_ends(Jiggle& jiggle);

// To three decimals, within its range: finer than anyone can see, and tidy in the file.
void round_values(Jiggle& jiggle);

std::vector<BoneIndex> bones_of_part(const Jiggle& jiggle, PartIndex part);

// Of the bones that are listed, all of which swing.
float mean_value(const Jiggle& jiggle, std::span<const BoneIndex> bones, const SwingKey& key);

// Brings their mean to `mean`, keeping their proportions as far as the key's range allows.
void set_mean_value(std::span<const BoneIndex> bones, const SwingKey& key, float mean, Jiggle& jiggle);

// The points of a part's curves: its bones in rows from root to tip, as many as its longest chain has.
std::vector<std::vector<BoneIndex>> rows_of_part(const Jiggle& jiggle, const Chains& chains, PartIndex part);

void apply_preset(const Chains& chains, float unit, PartIndex part, PartKind kind, Jiggle& jiggle);

// Gives the part's bones the values that they have in `defaults`, if they are there.
void restore_part(const Jiggle& defaults, PartIndex part, Jiggle& jiggle);

// Makes the bone swing, with those below it that move the mesh. They join the part of the bone above, or
// make a new one.
void add_swing_bones(const Model& model, const Skin& skin, const Jiggle& defaults, BoneIndex bone,
                     Jiggle& jiggle);

void remove_swing_bones(std::span<const BoneIndex> bones, Jiggle& jiggle);

// `excludes` is sorted, and stays so.
void set_excluded(std::span<const BoneIndex> bones, bool excluded, std::vector<BoneIndex>& excludes);
size_t count_excluded(std::span<const BoneIndex> bones, const std::vector<BoneIndex>& excludes);

enum class ColliderForm : uint8_t { kSphere, kCapsule, kBox };

ColliderForm form_of(const Collider& collider);

// It keeps its place, and about its size.
void reshape(ColliderForm form, Collider& collider);

}  // namespace odori
