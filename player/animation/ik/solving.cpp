#include "player/animation/ik/solving.h"

namespace odori {

void Solving::turn_within_limits(const Link& link, const glm::quat& turn) {
  glm::vec3 imaginary = glm::conjugate(axes_above(link)) * glm::vec3(turn.x, turn.y, turn.z);
  if (link.fixed_axis) imaginary -= across(*link.fixed_axis, imaginary);
  const glm::quat rotation = glm::normalize(glm::quat(turn.w, imaginary)) * rotation_of(link);
  set_rotation(link, link.limits ? limit_rotation(rotation, *link.limits, Overshoot::kClamp)
                                 : glm::normalize(rotation));
}

void Solving::enter_limits() {
  for (const Link& link : chain.links) {
    if (!link.limits) continue;
    const glm::quat limited = limit_rotation(rotation_of(link), *link.limits, Overshoot::kClamp);
    if (radians_between(limited, rotation_of(link)) > 1e-5f) set_rotation(link, limited);
  }
}

void Solving::bend_if_straight() {
  constexpr float kClearBend = 10 * kDegree;
  if (chain.links.size() < 2 || has_arrived()) return;
  const Link& joint = chain.links[0];
  const glm::vec3 root = place_of(chain.links[1].bone);
  const glm::vec3 upper = place_of(joint.bone) - root;
  const glm::vec3 lower = effector() - place_of(joint.bone);
  const bool is_straight = radians_between(rotation_between(upper, lower), kNoRotation) < kClearBend;
  if (!is_straight || glm::distance(root, goal) >= glm::distance(root, effector())) return;
  const glm::vec3 axis = axes_above(joint) * joint.bend_axis;
  turn_within_limits(joint, rotation_about(axis, kClearBend - radians_about(axis, upper, lower)));
}

}  // namespace odori
