#include "formats/import/spring_bodies.h"

#include <algorithm>
#include <map>

#include "base/limits.h"

namespace odori {
namespace {

// Colliders are in group 0. Each set of colliders has a group for the bones that meet it, as far as the
// groups go.
uint8_t group_of_set(int32_t set) { return static_cast<uint8_t>(1 + set % (kFloorGroup - 1)); }

RigidBody body_of(const Model& model, const SpringCollider& collider) {
  const Bone& bone = model.bones[collider.bone];
  const glm::vec3 axis = collider.tip - collider.offset;
  RigidBody body{.name = bone.name,
                 .bone = collider.bone,
                 .mask = 0,
                 .shape = axis == glm::vec3(0) ? ShapeKind::kSphere : ShapeKind::kCapsule,
                 .size = {collider.radius, glm::length(axis), 0},
                 .position = bone.position + collider.offset + axis / 2.0f,
                 .rotation = yxz_along(axis)};
  if (collider.kind == SpringCollider::Kind::kPlane) {
    body.shape = ShapeKind::kBox;
    body.size = kPlaneHalfSize;
    body.position = bone.position + collider.offset - direction_of(axis) * kPlaneHalfSize.y;
  }
  return body;
}

constexpr glm::vec3 kFreeLimits = glm::vec3(40, 5, 25) * kDegree;

// A spring bone keeps its modelled shape, whereas Bullet's gravity pulls everything down. So, as on an MMD
// skirt, what stands out may swing further out, but hardly further in than its own gravity would take it.
float limit_of_sag(const SpringBone& spring) {
  const bool hangs = direction_of(spring.tail).y < -0.98f;
  return hangs ? kFreeLimits.x
               : std::clamp(rounded::atan2(spring.gravity, spring.stiffness), 3 * kDegree, kFreeLimits.x);
}

class BodyBuilder {
 public:
  BodyBuilder(Model& model, const Springs& springs) : model_(model), springs_(springs) {}

  void add_colliders() {
    std::vector<uint16_t> masks(springs_.colliders.size());
    for (int32_t set = 0; set < count_of(springs_.collider_sets); ++set) {
      for (const int32_t collider : springs_.collider_sets[set]) masks[collider] |= 1 << group_of_set(set);
    }
    for (size_t index = 0; index < masks.size(); ++index) {
      const SpringCollider& collider = springs_.colliders[index];
      if (masks[index] == 0 || collider.kind == SpringCollider::Kind::kInside) continue;
      model_.bodies.emplace_back(body_of(model_, collider)).mask = masks[index];
    }
  }

  // Each must come after any that it hangs from.
  void add_bone(const SpringBone& spring, int hanging) {
    constexpr float kThinnest = 0.1f;
    const Bone& bone = model_.bones[spring.bone];
    const float length = std::max(glm::length(spring.tail), kThinnest);
    const auto load = static_cast<float>(hanging);
    const BodyIndex holder = holder_of(spring.bone);
    body_of_bone_[spring.bone] = count_of(model_.bodies);
    model_.bodies.push_back({.name = bone.name,
                             .bone = spring.bone,
                             .group = group_of_set(spring.collider_set),
                             .mask = 1 | 1 << kFloorGroup,
                             .shape = ShapeKind::kCapsule,
                             .size = {std::max(spring.radius, kThinnest), length, 0},
                             .position = bone.position + spring.tail / 2.0f,
                             .rotation = yxz_along(spring.tail),
                             .mass = load,
                             .linear_damping = 0.95f,
                             .angular_damping = 0.99f,
                             .friction = 0,
                             .mode = BodyMode::kDrivesBone});
    model_.joints.push_back(
        {.name = bone.name,
         .body_a = holder,
         .body_b = body_of_bone_[spring.bone],
         .position = bone.position,
         .rotation = yxz_along(spring.tail),
         .angular_lower = -glm::vec3(limit_of_sag(spring), kFreeLimits.y, kFreeLimits.z),
         .angular_upper = kFreeLimits,
         .angular_spring = glm::vec3(kSpringStepsASecond * spring.stiffness * length * load * load / 4)});
  }

 private:
  // The body of the nearest swinging ancestor. Where there is none, one that follows the parent and meets
  // nothing.
  BodyIndex holder_of(BoneIndex bone) {
    const BoneIndex parent = model_.bones[bone].parent;
    for (BoneIndex above = parent; above != kNone; above = model_.bones[above].parent) {
      if (body_of_bone_.contains(above)) return body_of_bone_[above];
    }
    const auto [anchor, is_new] = anchor_of_bone_.emplace(parent, count_of(model_.bodies));
    if (is_new) {
      const Bone& holder = model_.bones[parent];
      model_.bodies.push_back({.name = holder.name,
                               .bone = parent,
                               .mask = 0,
                               .size = glm::vec3(0.1f),
                               .position = holder.position});
    }
    return anchor->second;
  }

  Model& model_;
  const Springs& springs_;
  std::map<BoneIndex, BodyIndex> body_of_bone_;
  std::map<BoneIndex, BodyIndex> anchor_of_bone_;
};

}  // namespace

void add_spring_bodies(Model& model) {
  if (!model.springs) return;
  const Springs& springs = *model.springs;
  BodyBuilder builder(model, springs);
  builder.add_colliders();
  const std::vector<int> hanging = count_hanging(model, springs);
  for (const SpringBone& spring : springs.bones) builder.add_bone(spring, hanging[spring.bone]);
  require_within(kBodyLimit, model.bodies.size(), N_("spring bones"));
}

}  // namespace odori
