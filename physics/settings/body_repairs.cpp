#include "physics/settings/body_repairs.h"

#include "physics/settings/fit_colliders.h"

namespace odori {
namespace {

// At most three: for the trunk, the legs and the arms, so that a body which lies in one of those can still
// meet the others.
std::vector<uint8_t> spare_groups(const Model& model) {
  std::vector<uint8_t> groups;
  for (uint8_t group = 0; group < kFloorGroup && groups.size() < 3; ++group) {
    if (std::ranges::count(model.bodies, group, &RigidBody::group) == 0) groups.push_back(group);
  }
  return groups;
}

}  // namespace

void add_side_joints(Model& model, const SwingSettings& swing_settings, PartIndex part) {
  const std::vector<BodyIndex> drivers = find_drivers(model);
  for (const RingLink& link : swing_settings.links) {
    if (find_swing_bone(swing_settings, link.a)->part != part || drivers[link.a] == kNone ||
        drivers[link.b] == kNone)
      continue;
    const RigidBody& a = model.bodies[drivers[link.a]];
    const RigidBody& b = model.bodies[drivers[link.b]];
    const glm::vec3 play(link.slack * glm::distance(a.position, b.position));
    model.joints.push_back({.name = a.name + "横",
                            .body_a = drivers[link.a],
                            .body_b = drivers[link.b],
                            .position = (a.position + b.position) / 2.0f,
                            .rotation = a.rotation,
                            .linear_lower = -play,
                            .linear_upper = play,
                            .angular_lower = glm::vec3(1),  // Free.
                            .angular_upper = glm::vec3(-1)});
  }
}

void stop_colliding(Model& model, BodyIndex swinging, BodyIndex other) {
  model.bodies[swinging].mask &= static_cast<uint16_t>(~(1U << model.bodies[other].group));
}

uint16_t add_skin_bodies(Model& model, const Skin& skin, const Chains& chains) {
  const std::vector<uint8_t> groups = spare_groups(model);
  if (groups.empty()) return 0;
  uint16_t mask = 0;
  for (const uint8_t group : groups) mask |= 1 << group;
  for (RigidBody& body : model.bodies) body.mask &= static_cast<uint16_t>(~mask);
  for (const Collider& collider : fit_colliders(model, skin, chains)) {
    const Bone& bone = model.bones[collider.bone];
    const glm::vec3 axis = collider.tip.value_or(collider.offset) - collider.offset;
    const glm::vec3 middle = bone.position + collider.offset + axis / 2.0f;
    const BoneIndex hips = model.humanoid.bone(HumanBone::kThigh, Side::kLeft);
    const bool is_leg = hips != kNone && middle.y < model.bones[hips].position.y - 0.5f * skin.unit;
    const size_t limb = is_in_arm(model, collider.bone) ? 2 : size_t{is_leg};
    // An arm as thin as it is drawn slips between the strands of hair.
    const float radius = (limb == 2 ? 1.6f : 1.1f) * (collider.radius + tip_radius(collider)) / 2;
    model.bodies.push_back({.name = bone.name + "肌",
                            .bone = collider.bone,
                            .group = groups[std::min(limb, groups.size() - 1)],
                            .mask = static_cast<uint16_t>(~mask),
                            .shape = ShapeKind::kCapsule,
                            .size = {radius, glm::length(axis), 0},
                            .position = middle,
                            .rotation = yxz_along(axis),
                            .friction = 0});
  }
  return mask;
}

}  // namespace odori
