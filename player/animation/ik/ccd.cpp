// Cyclic coordinate descent (Wang and Chen, "A combined optimization method for solving the inverse
// kinematics problems of mechanical manipulators", 1991), with MMD's step limit and treatment of hinges.
#include <cmath>

#include "player/animation/ik/solving.h"

namespace odori {
namespace {

// MMD ends the whole solve once any link sees the effector and the goal in the same direction.
constexpr float kAlignedChordSquared = 1e-7f;
constexpr float kVanishingSquared = 1e-20f;

enum class Turning : uint8_t { kGoOn, kAligned };

// `axis` is in the parent's axes, and `half_turn` holds the cosine and sine of half the angle.
glm::quat constrain_turn(const PreparedChain::Link& link, glm::vec3 axis, glm::vec2 half_turn, bool early) {
  if (half_turn.y > link.most_half_turn.y) half_turn = link.most_half_turn;
  if (link.fixed_axis) {
    const float angle = 2 * rounded::atan2(half_turn.y, half_turn.x);
    return rotation_about(*link.fixed_axis, angle * glm::dot(axis, *link.fixed_axis));
  }
  // A hinge turns by the whole angle in space, not by its projection on the hinge's plane.
  if (early && link.limits && link.limits->hinge_axis) {
    const int hinge = *link.limits->hinge_axis;
    if (link.limits->parent_from_limits) {
      axis = glm::dot(axis, link.bend_axis) < 0 ? -link.bend_axis : link.bend_axis;
    } else {
      const float sign = axis[hinge] < 0 ? -1 : 1;
      axis = glm::vec3(0);
      axis[hinge] = sign;
    }
  }
  return {half_turn.x, axis * half_turn.y};
}

Turning turn_link(Solving& solving, const PreparedChain::Link& link) {
  const glm::vec3 pivot = solving.place_of(link.bone);
  const glm::vec3 to_effector = solving.effector() - pivot;
  const glm::vec3 to_goal = solving.goal - pivot;
  if (std::min(glm::dot(to_effector, to_effector), glm::dot(to_goal, to_goal)) < kVanishingSquared) {
    return Turning::kGoOn;
  }
  const glm::vec3 a = glm::normalize(to_effector);
  const glm::vec3 b = glm::normalize(to_goal);
  const float chord_squared = glm::dot(a - b, a - b);
  if (chord_squared < kAlignedChordSquared) return Turning::kAligned;
  const glm::vec3 normal = glm::cross(a, b);
  if (glm::dot(normal, normal) < kVanishingSquared) return Turning::kGoOn;

  const bool early = solving.iteration < solving.chain.iterations / 2;
  const glm::quat parent_from_model = glm::conjugate(solving.axes_above(link));
  // The diagonals of the rhombus on a and b give the half angle, exactly where acos would lose its digits.
  const glm::vec2 half_turn{glm::length(a + b) / 2, std::sqrt(chord_squared) / 2};
  const glm::quat turn = constrain_turn(link, parent_from_model * glm::normalize(normal), half_turn, early);

  glm::quat rotation = glm::normalize(turn * solving.rotation_of(link));
  if (link.limits)
    rotation = limit_rotation(rotation, *link.limits, early ? Overshoot::kReflect : Overshoot::kClamp);
  solving.set_rotation(link, rotation);
  return Turning::kGoOn;
}

}  // namespace

void solve_ccd(Solving& solving) {
  for (; solving.iteration < solving.chain.iterations; ++solving.iteration) {
    for (const PreparedChain::Link& link : solving.chain.links) {
      if (turn_link(solving, link) == Turning::kAligned) return;
    }
  }
}

}  // namespace odori
