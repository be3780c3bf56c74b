#include "physics/settings/joint_range.h"

#include <algorithm>
#include <cmath>

#include "formats/model/mend_numbers.h"

namespace odori {
namespace {

// How far body B may turn about each of the joint's axes, which is the opposite of what Bullet measures.
AngleLimits turns_of(const Joint& joint) {
  const glm::vec3 lower = glm::clamp(joint.angular_lower, -kLargestNumber, kLargestNumber);
  const glm::vec3 upper = glm::clamp(joint.angular_upper, -kLargestNumber, kLargestNumber);
  switch (joint.kind) {
    case JointKind::kPointToPoint: return {glm::vec3(-kPi), glm::vec3(kPi)};
    case JointKind::kConeTwist: return {-glm::abs(lower), glm::abs(lower)};
    case JointKind::kSlider: return {{-upper.x, 0, 0}, {-lower.x, 0, 0}};
    case JointKind::kHinge: return {{0, 0, -upper.x}, {0, 0, -lower.x}};
    default: return {-upper, -lower};
  }
}

}  // namespace

float JointRange::widest() const { return std::max({forwards.x, forwards.y, backwards.x, backwards.y}); }

JointRange joint_range(const Model& model, const Segment& segment) {
  const Joint none{.kind = JointKind::kPointToPoint};
  const Joint& joint = segment.joint == kNone ? none : model.joints[segment.joint];
  const glm::quat frame = rotation_from_yxz(joint.rotation);
  const glm::vec3 rod = glm::normalize(segment.tail - segment.head);
  const std::array<glm::vec3, 3> axes{frame * kAxisX, frame * kAxisY, frame * kAxisZ};
  const glm::vec3 squarest =
      std::ranges::min(axes, {}, [&](const glm::vec3& axis) { return std::abs(glm::dot(axis, rod)); });

  JointRange range{glm::normalize(glm::cross(squarest, rod)), glm::vec2(0), glm::vec2(0)};
  const AngleLimits turns = turns_of(joint);
  float leverage = 0;
  for (int axis = 0; axis < 3; ++axis) {
    const glm::vec3 sweep = glm::cross(axes[axis], rod) * (joint.body_a == segment.body ? -1.0f : 1.0f);
    const glm::vec2 tail_moves{glm::dot(sweep, range.side), glm::dot(sweep, glm::cross(rod, range.side))};
    const bool is_free = turns.lower[axis] > turns.upper[axis];
    const glm::vec2 one_way = tail_moves * (is_free ? -kPi : turns.lower[axis]);
    const glm::vec2 other_way = tail_moves * (is_free ? kPi : turns.upper[axis]);
    range.forwards += glm::max(one_way, other_way);
    range.backwards -= glm::min(one_way, other_way);
    // A spring counts for as much as its axis lets the tail move.
    const float share = glm::distance(one_way, other_way) + 1e-3f * glm::length(tail_moves);
    if (joint.kind == JointKind::kSpring6Dof)
      range.spring +=
          static_cast<double>(share) * static_cast<double>(std::max(joint.angular_spring[axis], 0.0f));
    leverage += share;
  }
  range.spring /= static_cast<double>(leverage);
  range.forwards = glm::clamp(range.forwards, 0.0f, kPi);
  range.backwards = glm::clamp(range.backwards, 0.0f, kPi);
  return range;
}

}  // namespace odori
