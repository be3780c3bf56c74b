// Changes to a SwingSettings that keep it whole.
#pragma once

#include "physics/settings/chains.h"

namespace odori {

// Removes empty parts, and the links and exclusions of bones that do not swing. Sorts the exclusions.
void drop_loose_ends(SwingSettings& swing_settings);

// To three decimals, within its range: finer than anyone can see, and tidy in the file.
void round_values(SwingSettings& swing_settings);

std::vector<BoneIndex> bones_of_part(const SwingSettings& swing_settings, PartIndex part);

// Of the bones that are listed, all of which swing.
float mean_value(const SwingSettings& swing_settings, std::span<const BoneIndex> bones, const SwingKey& key);

// Brings their mean to `mean`, keeping their proportions as far as the key's range allows.
void set_mean_value(std::span<const BoneIndex> bones, const SwingKey& key, float mean,
                    SwingSettings& swing_settings);

// The points of a part's curves: its bones in rows from root to tip, as many as its longest chain has.
std::vector<std::vector<BoneIndex>> rows_of_part(const SwingSettings& swing_settings, const Chains& chains,
                                                 PartIndex part);

void apply_preset(const Chains& chains, float unit, PartIndex part, PartKind kind,
                  SwingSettings& swing_settings);

// Gives the part's bones the values that they have in `defaults`, if they are there.
void restore_part(const SwingSettings& defaults, PartIndex part, SwingSettings& swing_settings);

// Makes the bone swing, with those below it that move the mesh. They join the part of the bone above, or
// make a new one.
void add_swing_bones(const Model& model, const Skin& skin, const SwingSettings& defaults, BoneIndex bone,
                     SwingSettings& swing_settings);

void remove_swing_bones(std::span<const BoneIndex> bones, SwingSettings& swing_settings);

// These four deal in indices into SwingSettings::links, in rising order.
std::vector<int32_t> links_of_part(const SwingSettings& swing_settings, PartIndex part);
float mean_slack(const SwingSettings& swing_settings, std::span<const int32_t> links);
void set_slack(std::span<const int32_t> links, float slack, SwingSettings& swing_settings);
void remove_links(std::span<const int32_t> links, SwingSettings& swing_settings);

// `excludes` is sorted, and stays so.
void set_excluded(std::span<const BoneIndex> bones, bool excluded, std::vector<BoneIndex>& excludes);
size_t count_excluded(std::span<const BoneIndex> bones, const std::vector<BoneIndex>& excludes);

enum class ColliderForm : uint8_t { kSphere, kCapsule, kBox };

ColliderForm form_of(const Collider& collider);

// It keeps its place, and about its size.
void reshape(ColliderForm form, Collider& collider);

}  // namespace odori
