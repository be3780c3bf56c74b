#pragma once

#include <cmath>

#include "base/transform.h"

namespace odori {

// Where a light comes from, which is easier to picture than the way it travels.
struct LightAngles {
  float degrees_right = 0;  // From the front.
  float degrees_up = 0;
};

inline LightAngles angles_of_light(const glm::vec3& ray) {
  return {glm::degrees(rounded::atan2(-ray.x, ray.z)),
          glm::degrees(rounded::atan2(-ray.y, rounded::hypot(ray.x, ray.z)))};
}

inline glm::vec3 ray_of_light(const LightAngles& angles) {
  const float right = glm::radians(angles.degrees_right);
  const float up = glm::radians(angles.degrees_up);
  return {-rounded::cos(up) * rounded::sin(right), -rounded::sin(up), rounded::cos(up) * rounded::cos(right)};
}

}  // namespace odori
