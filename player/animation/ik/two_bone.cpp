// The law of cosines, with the soft approach to full extension of Andy Nicholas's "Soft IK".
#include <algorithm>
#include <cmath>

#include "player/animation/ik/solving.h"

namespace odori {
namespace {

// The normal of the plane that the animated limb is bent in. As the limb straightens, the joint's own side
// axis takes over.
glm::vec3 bend_normal(const Solving& solving, const glm::vec3& upper, const glm::vec3& lower) {
  constexpr float kClearSine = 0.25f;
  const Solving::Link& joint = solving.chain.links[0];
  const bool is_hinge = joint.limits && joint.limits->hinge_axis;
  const glm::vec3 side =
      (is_hinge ? solving.axes_above(joint) : solving.pose.model_from_bone[joint.bone].rotation) *
      joint.bend_axis;
  const glm::vec3 animated = glm::cross(direction_of(upper), direction_of(lower));
  const glm::vec3 normal =
      direction_of(animated + std::max(kClearSine - glm::length(animated), 0.0f) * side, side);
  if (!is_hinge) return normal;
  return glm::dot(normal, side) < 0 ? -side : side;
}

float overshoot_of(const Solving& solving, const Solving::Link& joint, const glm::quat& turn) {
  if (!joint.limits) return 0;
  const glm::quat above = solving.axes_above(joint);
  const glm::quat rotation = glm::conjugate(above) * turn * above * solving.rotation_of(joint);
  return radians_between(rotation, limit_rotation(rotation, *joint.limits, Overshoot::kClamp));
}

}  // namespace

float soften(float distance, float reach, float softening) {
  const float start = reach - softening;
  if (distance <= start) return distance;
  return softening > 0 ? reach - softening * rounded::exp((start - distance) / softening) : reach;
}

void solve_two_bone(Solving& solving) {
  const Solving::Link& joint = solving.chain.links[0];
  const Solving::Link& root = solving.chain.links[1];
  const glm::vec3 origin = solving.place_of(root.bone);
  const glm::vec3 upper = solving.place_of(joint.bone) - origin;
  const glm::vec3 lower = solving.effector() - solving.place_of(joint.bone);
  const float reach = glm::length(upper) + glm::length(lower);
  const float distance = soften(glm::distance(origin, solving.goal), reach, solving.chain.softening * reach);

  // A hinge need not be square to the bones. What lies along it does not change as it bends.
  const glm::vec3 axis = bend_normal(solving, upper, lower);
  const float fixed =
      glm::dot(upper, upper) + glm::dot(lower, lower) + 2 * glm::dot(upper, axis) * glm::dot(lower, axis);
  const float product = 2 * glm::length(across(axis, upper)) * glm::length(across(axis, lower));
  if (product > 1e-12f) {
    const float bend = rounded::acos(std::clamp((distance * distance - fixed) / product, -1.0f, 1.0f));
    const float present = radians_about(axis, upper, lower);
    const glm::quat same_way = rotation_about(axis, bend - present);
    const glm::quat other_way = rotation_about(axis, -bend - present);
    const bool must_switch =
        overshoot_of(solving, joint, other_way) + 10 * kDegree < overshoot_of(solving, joint, same_way);
    solving.turn_within_limits(joint, must_switch ? other_way : same_way);
  }
  // By way of the animated direction, so that the joint goes on pointing as it did.
  const glm::vec3 bent = solving.effector() - origin;
  const glm::vec3 animated = direction_of(upper + lower, bent);
  solving.turn_within_limits(
      root, rotation_between(animated, solving.goal - origin) * rotation_between(bent, animated));
}

}  // namespace odori
