// Damped least squares (Buss, "Introduction to inverse kinematics with Jacobian transpose, pseudoinverse and
// damped least squares methods", 2004), damped by the error as in Sugihara, "Solvability-unconcerned inverse
// kinematics by the Levenberg-Marquardt method", 2011.
#include <utility>

#include <glm/matrix.hpp>

#include "player/animation/ik/solving.h"

namespace odori {
namespace {

// A link's three columns of the Jacobian. One that it lacks is zero.
struct Freedoms {
  glm::mat3 axes{0};     // In the model's axes.
  glm::mat3 effects{0};  // How the effector moves for a radian about each.
  glm::vec3 angles{0};   // If it has limits.
};

// An angle that is at a limit counts only if `pull` takes it away from there.
Freedoms freedoms_of(const Solving& solving, const Solving::Link& link, const glm::vec3& effector,
                     const glm::vec3& pull) {
  constexpr float kTouching = 1e-4f;
  Freedoms free;
  const glm::quat above = solving.axes_above(link);
  if (link.limits) free.angles = limit_angles(solving.rotation_of(link), *link.limits);
  for (int axis = 0; axis < (link.fixed_axis ? 1 : 3); ++axis) {
    const glm::vec3 own = link.limits ? gimbal_axis(axis, free.angles, *link.limits) : kUnitAxes[axis];
    free.axes[axis] = above * link.fixed_axis.value_or(own);
    free.effects[axis] = glm::cross(free.axes[axis], effector - solving.place_of(link.bone));
    if (!link.limits || link.fixed_axis) continue;
    const float change = glm::dot(free.effects[axis], pull);
    const auto& [lower, upper] = link.limits->radians;
    const bool can_fall = free.angles[axis] > lower[axis] + kTouching && change <= 0;
    const bool can_rise = free.angles[axis] < upper[axis] - kTouching && change >= 0;
    if (!can_fall && !can_rise) free.effects[axis] = glm::vec3(0);
  }
  return free;
}

// With one goal, J * transpose(J) is 3 by 3 however long the chain is. The change of each angle is its column
// times the result.
glm::vec3 damped_pull(const Solving& solving, const glm::vec3& error, const glm::vec3& guess) {
  const float reach = solving.chain.reach;
  glm::mat3 system(0.5f * glm::dot(error, error) + 1e-5f);
  for (const Solving::Link& link : solving.chain.links) {
    const glm::mat3 effects = freedoms_of(solving, link, solving.effector(), guess).effects / reach;
    system += effects * glm::transpose(effects);
  }
  return glm::dvec3(glm::inverse(glm::dmat3(system)) * glm::dvec3(error) / static_cast<double>(reach));
}

}  // namespace

void solve_dls(Solving& solving) {
  const float reach = solving.chain.reach;
  if (reach < 1e-6f) return;
  bool has_stalled = false;
  for (; solving.iteration < solving.chain.iterations && !solving.has_arrived(); ++solving.iteration) {
    const glm::vec3 effector = solving.effector();
    const glm::vec3 root = solving.place_of(solving.chain.root);
    const glm::vec3 nearest =
        root + direction_of(solving.goal - root) * std::min(glm::distance(solving.goal, root), reach);
    const glm::vec3 error = (nearest - effector) / reach;
    const glm::vec3 guess = damped_pull(solving, error, glm::vec3(0));
    const glm::vec3 pull = damped_pull(solving, error, guess);
    // From the effector's end, so that no link has been moved by the time that its turn comes.
    for (const Solving::Link& link : solving.chain.links) {
      const Freedoms free = freedoms_of(solving, link, effector, guess);
      const glm::vec3 change = pull * free.effects;
      if (link.limits && !link.fixed_axis) {
        const auto& [lower, upper] = link.limits->radians;
        const glm::quat rotation =
            rotation_of_angles(glm::clamp(free.angles + change, lower, upper), *link.limits);
        solving.set_rotation(link, limit_rotation(rotation, *link.limits, Overshoot::kClamp));
      } else {
        const glm::vec3 turn = free.axes * change;
        solving.turn_within_limits(link, rotation_about(direction_of(turn, kAxisX), glm::length(turn)));
      }
    }
    if (glm::distance(effector, solving.effector()) > 1e-5f * reach) continue;
    // It has stalled, perhaps by straightening against a limit on the way round.
    if (std::exchange(has_stalled, true)) return;
    solving.bend_if_straight();
  }
}

}  // namespace odori
