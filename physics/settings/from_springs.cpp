#include "physics/settings/from_springs.h"

#include <algorithm>

#include "physics/solver.h"

namespace odori {
namespace {

float drag_of(const SpringBone& spring) { return std::clamp(spring.drag, 0.03f, 0.99f); }

float damping_like(const SpringBone& spring) {
  return damping_for_rate(-kSpringStepsASecond * rounded::log(1 - drag_of(spring)));
}

float force_a_speed_of(const SpringBone& spring) { return drag_rate(damping_like(spring)) / drag_of(spring); }

// A spring bone's tail is pushed along at a speed, against heavy drag, and nothing pulls back on its parent.
// A rod has forces instead, and carries all the rods below it. These values give the same lean in a steady
// wind.
SwingValues values_like(const SpringBone& spring, int hanging, bool follows_body, float unit) {
  const float force_a_speed = force_a_speed_of(spring);
  const float lever =
      std::max(glm::length(spring.tail), 0.1f * unit) * static_cast<float>(2 * hanging + 1) / 3;
  return {.stiffness = 0,
          .damping = damping_like(spring),
          .gravity = force_a_speed * spring.gravity / kMmdGravity,
          .radius = std::max(spring.radius, 0.05f * unit),
          .parent_follow = follows_body ? 0.7f : 0,
          .max_swing_degrees = 100,
          .bend_stiffness = stiffness_for_rate(std::sqrt(force_a_speed * spring.stiffness / lever)),
          .flutter_damping = 0.2f,
          .joint_firmness = 0,
          .lift = 1,
          .mesh_cover = 0};
}

Collider collider_like(const SpringCollider& from) {
  Collider collider{.bone = from.bone,
                    .offset = from.offset,
                    .radius = from.radius,
                    .holds_inside = from.kind == SpringCollider::Kind::kInside};
  if (from.kind == SpringCollider::Kind::kPlane) {
    const glm::vec3 normal = direction_of(from.tip - from.offset, kAxisY);
    collider.offset -= normal * kPlaneHalfSize.y;
    collider.box = {kPlaneHalfSize, yxz_along(normal) / kDegree};
  } else if (from.tip != from.offset) {
    collider.tip = from.tip;
  }
  return collider;
}

}  // namespace

std::vector<BoneIndex> spring_bones_of(const Skin& skin, const Springs& springs) {
  std::vector<BoneIndex> bones;
  for (const SpringBone& spring : springs.bones) {
    if (skin.shows[spring.bone]) bones.push_back(spring.bone);
  }
  return bones;
}

void imitate_springs(const Model& model, const Skin& skin, const Springs& springs, const Chains& chains,
                     SwingSettings& swing_settings) {
  Springs shown = springs;
  std::erase_if(shown.bones,
                [&](const SpringBone& spring) { return chains.segment_of[spring.bone] == kNone; });
  const std::vector<int> hanging = count_hanging(model, shown);
  for (const SpringBone& spring : shown.bones) {
    SwingBone& bone = swing_settings.bones[chains.segment_of[spring.bone]];
    const bool follows_body = is_above(model, model.humanoid.bone(HumanBone::kCentre), spring.centre);
    bone.values = values_like(spring, hanging[spring.bone], follows_body, skin.unit);
    // A skirt is cloth between its strands, which legs must not part.
    if (swing_settings.parts[bone.part].kind == PartKind::kSkirt) bone.values.mesh_cover = 1;
  }
  for (int32_t index = 0; index < count_of(springs.colliders); ++index) {
    Collider collider = collider_like(springs.colliders[index]);
    for (const SpringBone& spring : shown.bones) {
      if (!std::ranges::binary_search(springs.collider_sets[spring.collider_set], index))
        collider.excludes.push_back(spring.bone);
    }
    if (collider.excludes.size() < shown.bones.size())
      swing_settings.colliders.push_back(std::move(collider));
  }
  for (Part& part : swing_settings.parts) part.solver = PartSolver::kVerlet;
}

glm::vec3 sideways_gravity_of(const SpringBone& spring) {
  return spring.sideways * (force_a_speed_of(spring) / kMmdGravity);
}

}  // namespace odori
