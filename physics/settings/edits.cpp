#include "physics/settings/edits.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <set>
#include <utility>

#include "physics/settings/fit_colliders.h"
#include "physics/settings/part_names.h"

namespace odori {
namespace {

float tidy(float value, float least, float most) {
  return std::round(std::clamp(value, least, most) * 1000) / 1000 + 0.0f;
}

void tidy(glm::vec3& vector) {
  for (int axis = 0; axis < 3; ++axis)
    vector[axis] = tidy(vector[axis], -kFurthestCollider, kFurthestCollider);
}

bool is_among(BoneIndex bone, std::span<const BoneIndex> bones) {
  return std::ranges::find(bones, bone) != bones.end();
}

PartIndex part_to_join(const Model& model, const SwingSettings& defaults, BoneIndex bone,
                       SwingSettings& swing_settings) {
  if (const SwingBone* above = find_swing_bone(swing_settings, model.bones[bone].parent)) return above->part;
  const NameReading reading = read_bone_name(model.bones[bone]);
  const SwingBone* usual = find_swing_bone(defaults, bone);
  const Part part = usual ? defaults.parts[usual->part] : Part{reading.noun, reading.kind};
  if (index_of(swing_settings.parts, part.name) == kNone) swing_settings.parts.push_back(part);
  return index_of(swing_settings.parts, part.name);
}

// Brings back what the model had for these bones before they were removed.
void restore_surroundings(const SwingSettings& defaults, std::span<const BoneIndex> bones,
                          SwingSettings& swing_settings) {
  for (const RingLink& link : defaults.links) {
    if (is_among(link.a, bones) || is_among(link.b, bones)) swing_settings.links.push_back(link);
  }
  for (Collider& collider : swing_settings.colliders) {
    const auto usual = std::ranges::find_if(defaults.colliders, [&](const Collider& other) {
      return other.bone == collider.bone && other.offset == collider.offset;
    });
    if (usual == defaults.colliders.end()) continue;
    std::ranges::copy_if(usual->excludes, std::back_inserter(collider.excludes),
                         [&](BoneIndex bone) { return is_among(bone, bones); });
  }
}

}  // namespace

void drop_loose_ends(SwingSettings& swing_settings) {
  std::set<BoneIndex> swinging;
  std::vector<PartIndex> renumbered(swing_settings.parts.size(), kNone);
  for (const SwingBone& bone : swing_settings.bones) {
    swinging.insert(bone.bone);
    renumbered[bone.part] = 0;
  }
  for (PartIndex index = 0; Part & part : std::exchange(swing_settings.parts, {})) {
    if (renumbered[index] != kNone) {
      renumbered[index] = count_of(swing_settings.parts);
      swing_settings.parts.push_back(std::move(part));
    }
    ++index;
  }
  for (SwingBone& bone : swing_settings.bones) bone.part = renumbered[bone.part];

  const auto is_still = [&](BoneIndex bone) { return !swinging.contains(bone); };
  std::erase_if(swing_settings.links, [&](const RingLink& link) {
    return link.a == link.b || is_still(link.a) || is_still(link.b);
  });
  const auto prune = [&](std::vector<BoneIndex>& excludes) {
    std::erase_if(excludes, is_still);
    std::ranges::sort(excludes);
    excludes.erase(std::ranges::unique(excludes).begin(), excludes.end());
  };
  prune(swing_settings.floor_excludes);
  for (Collider& collider : swing_settings.colliders) prune(collider.excludes);
}

void round_values(SwingSettings& swing_settings) {
  for (SwingBone& bone : swing_settings.bones) {
    for (const SwingKey& key : swing_keys())
      bone.values.*key.value = tidy(bone.values.*key.value, key.least, key.most);
  }
  for (RingLink& link : swing_settings.links) link.slack = tidy(link.slack, 0, kMostSlack);
  for (Collider& collider : swing_settings.colliders) {
    tidy(collider.offset);
    collider.radius = tidy(collider.radius, 0, kFurthestCollider);
    collider.taper = tidy(collider.taper, 0, kMostTaper);
    if (collider.tip) tidy(*collider.tip);
    if (!collider.box) continue;
    auto& [half_size, degrees] = *collider.box;
    half_size = glm::abs(half_size);
    degrees -= 360.0f * glm::round(degrees / 360.0f);
    tidy(half_size);
    tidy(degrees);
  }
}

std::vector<BoneIndex> bones_of_part(const SwingSettings& swing_settings, PartIndex part) {
  std::vector<BoneIndex> bones;
  for (const SwingBone& bone : swing_settings.bones) {
    if (bone.part == part) bones.push_back(bone.bone);
  }
  return bones;
}

float mean_value(const SwingSettings& swing_settings, std::span<const BoneIndex> bones, const SwingKey& key) {
  float sum = 0;
  for (const SwingBone& bone : swing_settings.bones)
    sum += is_among(bone.bone, bones) ? bone.values.*key.value : 0;
  return sum / static_cast<float>(std::max<size_t>(bones.size(), 1));
}

void set_mean_value(std::span<const BoneIndex> bones, const SwingKey& key, float mean,
                    SwingSettings& swing_settings) {
  const float before = mean_value(swing_settings, bones, key);
  const bool keeps_shape = before * mean > 0 && mean < key.most;
  for (SwingBone& bone : swing_settings.bones) {
    float& value = bone.values.*key.value;
    if (is_among(bone.bone, bones))
      value = std::clamp(keeps_shape ? value / before * mean : mean, key.least, key.most);
  }
}

std::vector<std::vector<BoneIndex>> rows_of_part(const SwingSettings& swing_settings, const Chains& chains,
                                                 PartIndex part) {
  const std::vector<BoneIndex> bones = bones_of_part(swing_settings, part);
  int deepest = 0;
  for (const BoneIndex bone : bones)
    deepest = std::max(deepest, chains.segments[chains.segment_of[bone]].depth);
  std::vector<std::vector<BoneIndex>> rows(deepest + 1);
  for (const BoneIndex bone : bones)
    rows[std::lround(chains.segments[chains.segment_of[bone]].along * static_cast<float>(deepest))].push_back(
        bone);
  std::erase(rows, std::vector<BoneIndex>{});
  return rows;
}

void apply_preset(const Chains& chains, float unit, PartIndex part, PartKind kind,
                  SwingSettings& swing_settings) {
  swing_settings.parts[part].kind = kind;
  for (SwingBone& bone : swing_settings.bones) {
    if (bone.part == part)
      bone.values = preset_values(kind, chains.segments[chains.segment_of[bone.bone]].along, unit);
  }
}

void restore_part(const SwingSettings& defaults, PartIndex part, SwingSettings& swing_settings) {
  for (SwingBone& bone : swing_settings.bones) {
    const SwingBone* usual = find_swing_bone(defaults, bone.bone);
    if (bone.part != part || !usual) continue;
    bone.values = usual->values;
    swing_settings.parts[part].kind = defaults.parts[usual->part].kind;
  }
}

void add_swing_bones(const Model& model, const Skin& skin, const SwingSettings& defaults, BoneIndex bone,
                     SwingSettings& swing_settings) {
  const PartIndex part = part_to_join(model, defaults, bone, swing_settings);
  std::vector<bool> is_below(model.bones.size());
  std::vector<BoneIndex> added;
  for (const BoneIndex index : skin.parents_first) {
    const BoneIndex parent = model.bones[index].parent;
    is_below[index] = index == bone || (parent != kNone && is_below[parent] && skin.shows[index]);
    if (!is_below[index] || find_swing_bone(swing_settings, index)) continue;
    added.push_back(index);
    swing_settings.bones.push_back({index, part});
  }
  const Chains chains = arrange_chains(model, skin, swing_settings);
  for (SwingBone& entry : std::span(swing_settings.bones).last(added.size())) {
    const SwingBone* usual = find_swing_bone(defaults, entry.bone);
    const float along = chains.segments[chains.segment_of[entry.bone]].along;
    entry.values = usual ? usual->values : preset_values(swing_settings.parts[part].kind, along, skin.unit);
  }
  // On a model where nothing swung, there was no call for colliders.
  if (swing_settings.colliders.empty() && swing_settings.bones.size() == added.size())
    swing_settings.colliders = fit_colliders(model, skin, chains);
  restore_surroundings(defaults, added, swing_settings);
  drop_loose_ends(swing_settings);
}

void remove_swing_bones(std::span<const BoneIndex> bones, SwingSettings& swing_settings) {
  std::erase_if(swing_settings.bones, [&](const SwingBone& bone) { return is_among(bone.bone, bones); });
  drop_loose_ends(swing_settings);
}

std::vector<int32_t> links_of_part(const SwingSettings& swing_settings, PartIndex part) {
  std::vector<int32_t> links;
  for (int32_t index = 0; index < count_of(swing_settings.links); ++index) {
    const SwingBone* bone = find_swing_bone(swing_settings, swing_settings.links[index].a);
    if (bone && bone->part == part) links.push_back(index);
  }
  return links;
}

float mean_slack(const SwingSettings& swing_settings, std::span<const int32_t> links) {
  assert(!links.empty());
  float sum = 0;
  for (const int32_t link : links) sum += swing_settings.links[link].slack;
  return sum / static_cast<float>(links.size());
}

void set_slack(std::span<const int32_t> links, float slack, SwingSettings& swing_settings) {
  for (const int32_t link : links) swing_settings.links[link].slack = slack;
}

void remove_links(std::span<const int32_t> links, SwingSettings& swing_settings) {
  assert(std::ranges::is_sorted(links));
  for (size_t index = links.size(); index-- > 0;)
    swing_settings.links.erase(swing_settings.links.begin() + links[index]);
}

void set_excluded(std::span<const BoneIndex> bones, bool excluded, std::vector<BoneIndex>& excludes) {
  assert(std::ranges::is_sorted(excludes));
  std::erase_if(excludes, [&](BoneIndex bone) { return is_among(bone, bones); });
  if (excluded) excludes.insert(excludes.end(), bones.begin(), bones.end());
  std::ranges::sort(excludes);
}

size_t count_excluded(std::span<const BoneIndex> bones, const std::vector<BoneIndex>& excludes) {
  return std::ranges::count_if(bones,
                               [&](BoneIndex bone) { return std::ranges::binary_search(excludes, bone); });
}

ColliderForm form_of(const Collider& collider) {
  if (collider.box) return ColliderForm::kBox;
  return collider.tip ? ColliderForm::kCapsule : ColliderForm::kSphere;
}

void reshape(ColliderForm form, Collider& collider) {
  if (form == form_of(collider)) return;
  const glm::vec3 centre = (collider.offset + collider.tip.value_or(collider.offset)) / 2.0f;
  const float size =
      collider.radius + (collider.box ? glm::dot(collider.box->half_size, glm::vec3(1)) / 3 : 0);
  const bool holds_inside = collider.holds_inside && form != ColliderForm::kBox;
  collider = {.bone = collider.bone, .offset = centre, .radius = size, .excludes = collider.excludes};
  collider.holds_inside = holds_inside;
  if (form == ColliderForm::kCapsule) {
    collider.offset = centre + size / 2 * kAxisY;
    collider.tip = centre - size / 2 * kAxisY;
  } else if (form == ColliderForm::kBox) {
    collider.box = {glm::vec3(size)};
    collider.radius = 0;
  }
}

}  // namespace odori
