// Cyclic coordinate descent (Wang and Chen, "A combined optimization method for solving the inverse
// kinematics problems of mechanical manipulators", 1991), with MMD's step limit and treatment of hinges.
#include "player/animation/ik/ccd.h"

#include <cmath>

#include "player/animation/bones.h"

namespace odori {
namespace {

// MMD ends the whole solve once any link sees the effector and the goal in the same direction.
constexpr float kAlignedChordSquared = 1e-7f;
constexpr float kVanishingSquared = 1e-20f;

struct Sweep {
  const Skeleton& skeleton;
  const PreparedChain& chain;
  Pose& pose;
  glm::vec3 goal;
  bool early;  // In the first half of the iterations.
};

enum class Progress : uint8_t { kGoOn, kAligned };

// `axis` is in the parent's axes, and `half_turn` holds the cosine and sine of half the angle.
glm::quat constrain_turn(const PreparedChain::Link& link, glm::vec3 axis, glm::vec2 half_turn, bool early) {
  if (half_turn.y > link.most_half_turn.y) half_turn = link.most_half_turn;
  if (link.fixed_axis) {
    const float angle = 2 * std::atan2(half_turn.y, half_turn.x);
    return glm::angleAxis(angle * glm::dot(axis, *link.fixed_axis), *link.fixed_axis);
  }
  // A hinge turns by the whole angle in space, not by its projection on the hinge's plane.
  if (early && link.limits && link.limits->hinge_axis) {
    const int hinge = *link.limits->hinge_axis;
    const float sign = axis[hinge] < 0 ? -1 : 1;
    axis = glm::vec3(0);
    axis[hinge] = sign;
  }
  return {half_turn.x, axis * half_turn.y};
}

Progress turn_link(const Sweep& sweep, const PreparedChain::Link& link) {
  Pose& pose = sweep.pose;
  const glm::vec3 pivot = pose.model_from_bone[link.bone].translation;
  const glm::vec3 to_effector = pose.model_from_bone[sweep.chain.effector].translation - pivot;
  const glm::vec3 to_goal = sweep.goal - pivot;
  if (std::min(glm::dot(to_effector, to_effector), glm::dot(to_goal, to_goal)) < kVanishingSquared) {
    return Progress::kGoOn;
  }
  const glm::vec3 a = glm::normalize(to_effector);
  const glm::vec3 b = glm::normalize(to_goal);
  const float chord_squared = glm::dot(a - b, a - b);
  if (chord_squared < kAlignedChordSquared) return Progress::kAligned;
  const glm::vec3 normal = glm::cross(a, b);
  if (glm::dot(normal, normal) < kVanishingSquared) return Progress::kGoOn;

  const glm::quat parent_from_model =
      glm::conjugate(model_from_parent(sweep.skeleton, link.bone, pose).rotation);
  // The diagonals of the rhombus on a and b give the half angle, exactly where acos would lose its digits.
  const glm::vec2 half_turn{glm::length(a + b) / 2, std::sqrt(chord_squared) / 2};
  const glm::quat turn =
      constrain_turn(link, parent_from_model * glm::normalize(normal), half_turn, sweep.early);

  glm::quat& rotation = pose.local[link.bone].rotation;
  rotation = glm::normalize(turn * rotation);
  if (link.limits) {
    rotation = limit_rotation(rotation, *link.limits, sweep.early ? Overshoot::kReflect : Overshoot::kClamp);
  }
  for (const BoneIndex bone : std::span(sweep.chain.path).subspan(link.place_in_path)) {
    place_bone(sweep.skeleton, bone, pose);
  }
  return Progress::kGoOn;
}

// Recurses from the effector's parent to the chain's root, so the depth is at most the number of links.
// NOLINTNEXTLINE(misc-no-recursion)
Progress sweep_links(const Sweep& sweep, std::span<const PreparedChain::Link> links) {
  if (links.empty()) return Progress::kGoOn;
  if (turn_link(sweep, links.front()) == Progress::kAligned) return Progress::kAligned;
  return sweep_links(sweep, links.subspan(1));
}

}  // namespace

void solve_ccd(const Skeleton& skeleton, const PreparedChain& chain, Pose& pose) {
  const glm::vec3 goal = pose.model_from_bone[chain.goal].translation;
  for (int32_t iteration = 0; iteration < chain.iterations; ++iteration) {
    const Sweep sweep{skeleton, chain, pose, goal, iteration < chain.iterations / 2};
    if (sweep_links(sweep, chain.links) == Progress::kAligned) return;
  }
}

}  // namespace odori
