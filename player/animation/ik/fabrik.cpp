// Aristidou and Lasenby, "FABRIK: a fast, iterative solver for the inverse kinematics problem", 2011. The
// pass from the root turns the bones themselves, which is where their limits come in.
#include "player/animation/ik/solving.h"

namespace odori {
namespace {

// Joint 0 is the effector, and joint k + 1 is link k.
glm::vec3 joint_place(const Solving& solving, size_t joint) {
  return joint == 0 ? solving.effector() : solving.place_of(solving.chain.links[joint - 1].bone);
}

// Swings `wanted` about the line between its neighbours into the hinge's plane, on the side that it can bend
// to.
glm::vec3 onto_hinge(const Solving& solving, size_t joint, const glm::vec3& wanted, const glm::vec3& below) {
  const Solving::Link& link = solving.chain.links[joint - 1];
  if (!link.limits || !link.limits->hinge_axis) return wanted;
  const glm::vec3 above = joint_place(solving, joint + 1);
  const glm::vec3 line = direction_of(below - above);
  const glm::vec3 present_line = direction_of(joint_place(solving, joint - 1) - above);
  const glm::quat swing = rotation_between(present_line, line);
  const glm::vec3 axis = direction_of(across(present_line, solving.axes_above(link) * link.bend_axis));
  // A hinge need not be square to its bones, and bending does not change how far along it the joint lies.
  const float aside = glm::dot(joint_place(solving, joint) - above, axis);
  const glm::vec3 offset = across(line, wanted - below);
  glm::vec3 side = glm::cross(line, swing * axis);
  const int hinge = *link.limits->hinge_axis;
  const bool bends_both_ways =
      std::min(-link.limits->radians.lower[hinge], link.limits->radians.upper[hinge]) > 20 * kDegree;
  if (bends_both_ways && glm::dot(side, offset) < 0) side = -side;
  return wanted - offset + aside * (swing * axis) +
         std::sqrt(std::max(glm::dot(offset, offset) - aside * aside, 0.0f)) * side;
}

// Limits may keep a link from the hinge's plane. This rolls it about its own length, so that the hinge below
// can bend towards `wanted` all the same.
void roll_towards(Solving& solving, size_t joint, const glm::vec3& wanted) {
  const Solving::Link& hinge = solving.chain.links[joint - 2];
  if (!hinge.limits || !hinge.limits->hinge_axis) return;
  const glm::vec3 place = joint_place(solving, joint - 1);
  const glm::vec3 along = direction_of(place - joint_place(solving, joint), kAxisY);
  const float angle = radians_about(along, joint_place(solving, joint - 2) - place, wanted - place);
  // The straighter the limb, the less it is to be trusted which way it is bent.
  const float trust = glm::length(across(along, direction_of(joint_place(solving, joint - 2) - place)));
  if (std::abs(angle) > 1e-3f && std::abs(angle) < kPi / 2)
    solving.turn_within_limits(solving.chain.links[joint - 1], rotation_about(along, angle * trust));
}

}  // namespace

void solve_fabrik(Solving& solving) {
  const size_t links = solving.chain.links.size();
  std::array<glm::vec3, kMaxIkLinks + 1> wanted;
  wanted[0] = solving.goal;
  for (; solving.iteration < solving.chain.iterations && !solving.has_arrived(); ++solving.iteration) {
    const glm::vec3 before = solving.effector();
    for (size_t joint = 1; joint < links; ++joint) {
      const glm::vec3 place = joint_place(solving, joint);
      const float length = glm::distance(place, joint_place(solving, joint - 1));
      const glm::vec3& below = wanted[joint - 1];
      wanted[joint] = onto_hinge(solving, joint, below + length * direction_of(place - below), below);
    }
    for (size_t joint = links; joint > 0; --joint) {
      const glm::vec3 pivot = joint_place(solving, joint);
      solving.turn_within_limits(
          solving.chain.links[joint - 1],
          rotation_between(joint_place(solving, joint - 1) - pivot, wanted[joint - 1] - pivot));
      if (joint > 1 && solving.chain.links[joint - 1].limits) roll_towards(solving, joint, wanted[joint - 2]);
    }
    if (glm::distance(before, solving.effector()) < 1e-6f * solving.chain.reach) return;
  }
}

}  // namespace odori
