// PMX angle limits, applied as MMD applies them.
#pragma once

#include <array>
#include <optional>

#include "formats/model.h"

namespace odori {

struct PreparedLimits {
  AngleLimits radians;
  // The rotation is R[order[0]] * R[order[1]] * R[order[2]]. MMD picks the order whose middle angle, which
  // cannot pass 90 degrees, the limits already keep within that.
  std::array<int, 3> order{};
  std::optional<int> hinge_axis;  // The one free axis, if the other two are held at zero.
};

PreparedLimits prepare_limits(const AngleLimits& limits);

// By axis, for the given order.
glm::vec3 euler_angles(const glm::quat& rotation, const std::array<int, 3>& order);

// What becomes of an angle past its limit. Reflecting it is what makes a straight knee bend the right way.
enum class Overshoot : uint8_t { kReflect, kClamp };

glm::quat limit_rotation(const glm::quat& rotation, const PreparedLimits& limits, Overshoot overshoot);

}  // namespace odori
