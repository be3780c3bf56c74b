#include "physics/settings/discovery.h"

#include <algorithm>

#include "physics/settings/edits.h"
#include "physics/settings/fit_colliders.h"
#include "physics/settings/from_bodies.h"
#include "physics/settings/from_springs.h"
#include "physics/settings/part_names.h"
#include "physics/settings/parts.h"
#include "physics/settings/rings.h"

namespace odori {
namespace {

// A name counts for the bones below it too, as far as they move any of the mesh.
std::vector<BoneIndex> bones_named_to_swing(const Model& model, const Skin& skin) {
  std::vector<int> children(model.bones.size());
  for (BoneIndex bone = 0; bone < count_of(model.bones); ++bone) {
    if (skin.shows[bone] && model.bones[bone].parent != kNone) ++children[model.bones[bone].parent];
  }
  std::vector<bool> is_goal(model.bones.size());
  for (const IkChain& chain : model.ik_chains) is_goal[chain.goal] = true;

  std::vector<bool> swings(model.bones.size());
  std::vector<BoneIndex> bones;
  for (const BoneIndex index : skin.parents_first) {
    const Bone& bone = model.bones[index];
    if (bone.parent == kNone || is_goal[index]) continue;
    const bool is_hub = children[index] > 2;
    swings[index] = bone.name.starts_with("S_") ||
                    (skin.shows[index] && (swings[bone.parent] || (!is_hub && read_bone_name(bone).swings)));
    if (swings[index]) bones.push_back(index);
  }
  return bones;
}

// How far into a sphere or capsule the rod goes, leaving out its head.
float depth_at_rest(const Model& model, const Collider& collider, const Segment& segment) {
  const glm::vec3 start = model.bones[collider.bone].position + collider.offset;
  const glm::vec3 axis = collider.tip.value_or(collider.offset) - collider.offset;
  float depth = 0;
  for (const float along : {0.25f, 0.5f, 0.75f, 1.0f}) {
    const glm::vec3 point = glm::mix(segment.head, segment.tail, along) - start;
    const float share = std::clamp(glm::dot(point, axis) / (glm::dot(axis, axis) + 1e-12f), 0.0f, 1.0f);
    depth = std::max(
        depth, std::lerp(collider.radius, tip_radius(collider), share) - glm::distance(point, axis * share));
  }
  return depth;
}

// The bones that the author lets pass through every body.
std::vector<BoneIndex> bones_without_contact(const Model& model, const Chains& chains) {
  std::vector<BoneIndex> untouched;
  for (const Segment& segment : chains.segments) {
    const auto meets = [&](const RigidBody& body) {
      return body.mode == BodyMode::kFollowsBone && collide(body, model.bodies[segment.body]);
    };
    if (std::ranges::none_of(model.bodies, meets)) untouched.push_back(segment.bone);
  }
  return untouched;
}

std::vector<BoneIndex> bones_outside_skirts(const SwingSettings& swing_settings) {
  std::vector<BoneIndex> bones;
  for (const SwingBone& bone : swing_settings.bones) {
    if (swing_settings.parts[bone.part].kind != PartKind::kSkirt) bones.push_back(bone.bone);
  }
  return bones;
}

// Authors' colliders cover the hands, shoulders and chest badly, so capsules that are fitted to the skin
// stand beside them. The `untouched` bones pass through these.
void add_fitted_colliders(const Model& model, const Skin& skin, const Chains& chains,
                          const std::vector<BoneIndex>& untouched, SwingSettings& swing_settings) {
  constexpr float kSwelling = 1.05f;  // Skin is not round, and some of it lies outside its capsule.
  std::vector<Collider> fitted = fit_colliders(model, skin, chains);
  for (Collider& collider : fitted) {
    collider.radius *= kSwelling;
    // The capsule is a poor fit where a bone lies deep in it at rest, and that bone would never lie still.
    std::vector<BoneIndex> passing = untouched;
    for (const Segment& segment : chains.segments) {
      if (depth_at_rest(model, collider, segment) > 0.35f * skin.unit &&
          !std::ranges::count(passing, segment.bone))
        passing.push_back(segment.bone);
    }
    set_excluded(passing, true, collider.excludes);
  }
  std::ranges::copy_if(fitted, std::back_inserter(swing_settings.colliders), [&](const Collider& collider) {
    return collider.excludes.size() < chains.segments.size();
  });
}

}  // namespace

SwingSettings discover_swing_settings(const Model& model, const Skin& skin) {
  const std::vector<BoneIndex> given =
      model.springs ? spring_bones_of(skin, *model.springs) : bones_with_bodies(model, skin);
  const Chains chains = arrange_chains(
      model, skin, given.empty() && !model.springs ? bones_named_to_swing(model, skin) : given);
  if (chains.segments.empty()) return {};

  SwingSettings swing_settings{.links = links_from_joints(model, chains)};
  group_into_parts(model, skin, chains, swing_settings);
  std::vector<bool> is_linked;
  for (PartIndex part = 0; part < count_of(swing_settings.parts); ++part) {
    if (swing_settings.parts[part].kind == PartKind::kSkirt) add_ring(model, chains, part, swing_settings);
    is_linked.push_back(!links_of_part(swing_settings, part).empty());
  }
  // It is the cloth between its chains that holds a skirt out. A lone flap just hangs.
  for (SwingBone& bone : swing_settings.bones) {
    if (!is_linked[bone.part]) bone.values.shape_hold = 0;
  }
  if (model.springs) {
    imitate_springs(model, skin, *model.springs, chains, swing_settings);
    add_fitted_colliders(model, skin, chains, bones_outside_skirts(swing_settings), swing_settings);
  } else if (given.empty()) {
    swing_settings.colliders = fit_colliders(model, skin, chains);
  } else {
    imitate_bodies(model, skin, chains, swing_settings);
    add_fitted_colliders(model, skin, chains, bones_without_contact(model, chains), swing_settings);
  }
  round_values(swing_settings);
  return swing_settings;
}

}  // namespace odori
