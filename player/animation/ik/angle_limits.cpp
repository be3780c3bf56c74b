#include "player/animation/ik/angle_limits.h"

#include <algorithm>
#include <cmath>

#include <glm/gtc/quaternion.hpp>

namespace odori {
namespace {

// The angle at `position` in the order. The formulas for an odd permutation serve for an even one with a
// change of sign.
float euler_angle(const glm::mat3& matrix, const std::array<int, 3>& order, int position) {
  const auto at = [&](int row, int column) { return matrix[column][row]; };
  const auto [first, middle, last] = order;
  const float sign = (first + 1) % 3 == middle ? -1 : 1;
  if (position == 0) return sign * rounded::atan2(at(middle, last), at(last, last));
  if (position == 2) return sign * rounded::atan2(at(first, middle), at(first, first));
  constexpr float kShortOfGimbalLock = 88 * kDegree;
  return std::clamp(rounded::asin(std::clamp(-sign * at(first, last), -1.0f, 1.0f)), -kShortOfGimbalLock,
                    kShortOfGimbalLock);
}

glm::quat in_axes_of(const PreparedLimits& limits, const glm::quat& rotation) {
  const auto& tilt = limits.parent_from_limits;
  return tilt ? glm::conjugate(*tilt) * rotation * *tilt : rotation;
}

glm::quat out_of_axes_of(const PreparedLimits& limits, const glm::quat& rotation) {
  const auto& tilt = limits.parent_from_limits;
  return tilt ? *tilt * rotation * glm::conjugate(*tilt) : rotation;
}

float limit_angle(float angle, float lower, float upper, Overshoot overshoot) {
  const float clamped = std::clamp(angle, lower, upper);
  const float reflected = 2 * clamped - angle;
  return overshoot == Overshoot::kReflect && reflected >= lower && reflected <= upper ? reflected : clamped;
}

glm::vec2 half_of(float radians) { return {rounded::cos(radians / 2), rounded::sin(radians / 2)}; }

// Half of what euler_angle() gives for a hinge, as a cosine and a sine.
glm::vec2 half_hinge_angle(const glm::quat& rotation, const std::array<int, 3>& order, int hinge) {
  const std::array parts{rotation.x, rotation.y, rotation.z};
  const float own = parts[hinge];
  const float middle = parts[order[1]];
  const float other = parts[3 - hinge - order[1]];
  const float sign = (order[0] + 1) % 3 == order[1] ? -1 : 1;
  const float cosine = (rotation.w * rotation.w + other * other) - (middle * middle + own * own);
  const float sine = 2 * (rotation.w * own + sign * middle * other);
  const float larger = std::sqrt(cosine * cosine + sine * sine) + std::abs(cosine);
  if (larger < 1e-18f) return {1, 0};
  return glm::normalize(cosine < 0 ? glm::vec2(std::abs(sine), std::copysign(larger, sine))
                                   : glm::vec2(larger, sine));
}

// limit_angle() for such halves.
glm::vec2 limit_half_angle(const glm::vec2& half, const HingeRange& range, Overshoot overshoot) {
  const bool is_below = half.y * range.lower.x < half.x * range.lower.y;
  if (!is_below && half.y * range.upper.x <= half.x * range.upper.y) return half;
  const glm::vec2& limit = is_below ? range.lower : range.upper;
  const float cosine_of_excess = glm::dot(half, limit);
  const bool reflects =
      overshoot == Overshoot::kReflect && cosine_of_excess >= glm::dot(range.lower, range.upper);
  return reflects ? 2 * cosine_of_excess * limit - half : limit;
}

// A knee is in the hottest loop of a frame, and this spares it all trigonometry.
glm::quat limit_hinge(const glm::quat& rotation, const PreparedLimits& limits, int hinge,
                      const HingeRange& range, Overshoot overshoot) {
  const glm::vec2 half =
      limit_half_angle(half_hinge_angle(in_axes_of(limits, rotation), limits.order, hinge), range, overshoot);
  return out_of_axes_of(limits,
                        {half.x, hinge == 0 ? half.y : 0, hinge == 1 ? half.y : 0, hinge == 2 ? half.y : 0});
}

}  // namespace

PreparedLimits prepare_limits(const AngleLimits& limits, AxisOrder order) {
  const auto within_right_angle = [&](int axis) {
    return limits.lower[axis] > -kPi / 2 && limits.upper[axis] < kPi / 2;
  };
  const auto is_held = [&](int axis) { return limits.lower[axis] == 0 && limits.upper[axis] == 0; };

  PreparedLimits prepared{.radians = limits, .order = {0, 2, 1}};
  if (order != AxisOrder::kAsMmd) {
    prepared.order = {0, 1, 2};
    for (auto step = static_cast<int>(AxisOrder::kXyz); step < static_cast<int>(order); ++step)
      std::ranges::next_permutation(prepared.order);
  } else if (within_right_angle(0)) {
    prepared.order = {1, 0, 2};
  } else if (within_right_angle(1)) {
    prepared.order = {2, 1, 0};
  }
  for (int axis = 0; axis < 3; ++axis) {
    if (is_held(axis) || !is_held((axis + 1) % 3) || !is_held((axis + 2) % 3)) continue;
    prepared.hinge_axis = axis;
    // Files round their 180 degrees either way.
    constexpr float kHalfTurn = 180.1f * kDegree;
    if (axis != prepared.order[1] && limits.lower[axis] >= -kHalfTurn && limits.upper[axis] <= kHalfTurn)
      prepared.hinge_range = {half_of(limits.lower[axis]), half_of(limits.upper[axis])};
  }
  return prepared;
}

glm::vec3 euler_angles(const glm::quat& rotation, const std::array<int, 3>& order) {
  const glm::mat3 matrix = glm::mat3_cast(rotation);
  glm::vec3 angles(0);
  for (int position = 0; position < 3; ++position)
    angles[order[position]] = euler_angle(matrix, order, position);
  return angles;
}

glm::vec3 limit_angles(const glm::quat& rotation, const PreparedLimits& limits) {
  return euler_angles(in_axes_of(limits, rotation), limits.order);
}

glm::quat rotation_of_angles(const glm::vec3& angles, const PreparedLimits& limits) {
  glm::quat rotation = kNoRotation;
  for (const int axis : limits.order) rotation *= rotation_about(kUnitAxes[axis], angles[axis]);
  return out_of_axes_of(limits, rotation);
}

glm::vec3 gimbal_axis(int axis, const glm::vec3& angles, const PreparedLimits& limits) {
  glm::quat outer = limits.tilt();
  for (const int other : limits.order) {
    if (other == axis) break;
    outer *= rotation_about(kUnitAxes[other], angles[other]);
  }
  return outer * kUnitAxes[axis];
}

glm::quat limit_rotation(const glm::quat& rotation, const PreparedLimits& limits, Overshoot overshoot) {
  if (limits.hinge_axis && limits.hinge_range)
    return limit_hinge(rotation, limits, *limits.hinge_axis, *limits.hinge_range, overshoot);
  const glm::mat3 matrix = glm::mat3_cast(in_axes_of(limits, glm::normalize(rotation)));
  glm::quat limited = kNoRotation;
  for (int position = 0; position < 3; ++position) {
    const int axis = limits.order[position];
    const float lower = limits.radians.lower[axis];
    const float upper = limits.radians.upper[axis];
    if (lower == 0 && upper == 0) continue;

    limited *= rotation_about(
        kUnitAxes[axis], limit_angle(euler_angle(matrix, limits.order, position), lower, upper, overshoot));
  }
  return out_of_axes_of(limits, limited);
}

}  // namespace odori
