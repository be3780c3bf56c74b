// PMX angle limits, applied as MMD applies them.
#pragma once

#include <array>
#include <optional>

#include "player/animation/ik_settings.h"

namespace odori {

// The limits of a hinge, as the cosine and sine of half of each angle.
struct HingeRange {
  glm::vec2 lower{1, 0};
  glm::vec2 upper{1, 0};
};

struct PreparedLimits {
  AngleLimits radians;
  // The rotation is R[order[0]] * R[order[1]] * R[order[2]]. MMD picks the order whose middle angle, which
  // cannot pass 90 degrees, the limits already keep within that.
  std::array<int, 3> order{};
  std::optional<int> hinge_axis;  // The one free axis, if the other two are held at zero.
  std::optional<HingeRange>
      hinge_range;  // If that is not the middle of the order, and keeps within half a turn either way.
  std::optional<glm::quat> parent_from_limits;  // If their axes are tilted.

  glm::quat tilt() const { return parent_from_limits.value_or(kNoRotation); }
};

PreparedLimits prepare_limits(const AngleLimits& limits, AxisOrder order = AxisOrder::kAsMmd);

// By axis, for the given order.
glm::vec3 euler_angles(const glm::quat& rotation, const std::array<int, 3>& order);

// The same in the limits' axes, and back.
glm::vec3 limit_angles(const glm::quat& rotation, const PreparedLimits& limits);
glm::quat rotation_of_angles(const glm::vec3& angles, const PreparedLimits& limits);

// In the parent's axes: what the angle about `axis` turns about, once those outside it have had their effect.
glm::vec3 gimbal_axis(int axis, const glm::vec3& angles, const PreparedLimits& limits);

// What becomes of an angle past its limit. Reflecting it is what makes a straight knee bend the right way.
enum class Overshoot : uint8_t { kReflect, kClamp };

// `rotation` need not have unit length, and the result has.
glm::quat limit_rotation(const glm::quat& rotation, const PreparedLimits& limits, Overshoot overshoot);

}  // namespace odori
