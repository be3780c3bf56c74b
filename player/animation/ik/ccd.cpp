// Cyclic coordinate descent (Wang and Chen, "A combined optimization method for solving the inverse
// kinematics problems of mechanical manipulators", 1991), with MMD's step limit and treatment of hinges.
#include <cmath>

#include "player/animation/ik/solving.h"

namespace odori {
namespace {

// MMD ends the whole solve once any link sees the effector and the goal in the same direction.
constexpr float kAlignedSineSquared = 1e-7f;
constexpr float kVanishingSquared = 1e-20f;

enum class Turning : uint8_t { kGoOn, kAligned };

// A turn about `normal`, whose length is `sine`. `cosine` is in the same proportion to that of half the
// angle. The result is not of unit length.
glm::quat constrain_turn(const PreparedChain::Link& link, glm::vec3 normal, float sine, float cosine,
                         bool early) {
  if (sine * link.most_half_turn.x > cosine * link.most_half_turn.y) {
    normal *= link.most_half_turn.y / sine;
    sine = link.most_half_turn.y;
    cosine = link.most_half_turn.x;
  }
  if (link.fixed_axis && sine > 0) {
    const float angle = 2 * rounded::atan2(sine, cosine);
    return rotation_about(*link.fixed_axis, angle * glm::dot(normal, *link.fixed_axis) / sine);
  }
  // A hinge turns by the whole angle in space, not by its projection on the hinge's plane.
  if (early && link.limits && link.limits->hinge_axis) {
    const glm::vec3 axis =
        link.limits->parent_from_limits ? link.bend_axis : kUnitAxes[*link.limits->hinge_axis];
    return {cosine, axis * (glm::dot(normal, axis) < 0 ? -sine : sine)};
  }
  return {cosine, normal};
}

// Each turn waits for the last, so the time goes by the roots and divisions that follow one another. That is
// why nothing is brought to unit length before the end.
Turning turn_link(Solving& solving, const PreparedChain::Link& link) {
  const glm::vec3 pivot = solving.place_of(link.bone);
  const glm::vec3 to_effector = solving.effector() - pivot;
  const glm::vec3 to_goal = solving.goal - pivot;
  const float effector_squared = glm::dot(to_effector, to_effector);
  const float goal_squared = glm::dot(to_goal, to_goal);
  if (std::min(effector_squared, goal_squared) < kVanishingSquared) return Turning::kGoOn;
  const float per_lengths = 1 / (std::sqrt(effector_squared) * std::sqrt(goal_squared));
  const glm::vec3 across = glm::cross(to_effector, to_goal);
  const float sine = glm::length(across) * per_lengths;
  const float cosine = glm::dot(to_effector, to_goal) * per_lengths;
  if (sine * sine < kAlignedSineSquared && cosine > 0) return Turning::kAligned;
  if (sine * sine < kVanishingSquared) return Turning::kGoOn;

  const bool early = solving.iteration < solving.chain.iterations / 2;
  const glm::vec3 normal = glm::conjugate(solving.axes_above(link)) * across * per_lengths;
  // The tangent of half an angle is its sine over one more than its cosine.
  const glm::quat rotation =
      constrain_turn(link, normal, sine, 1 + cosine, early) * solving.rotation_of(link);
  solving.set_rotation(link, link.limits ? limit_rotation(rotation, *link.limits,
                                                          early ? Overshoot::kReflect : Overshoot::kClamp)
                                         : glm::normalize(rotation));
  return Turning::kGoOn;
}

}  // namespace

[[gnu::flatten]] void solve_ccd(Solving& solving) {
  for (; solving.iteration < solving.chain.iterations; ++solving.iteration) {
    for (const PreparedChain::Link& link : solving.chain.links) {
      if (turn_link(solving, link) == Turning::kAligned) return;
    }
  }
}

}  // namespace odori
