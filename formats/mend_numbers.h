// Replacing numbers that would spread through every pose they touch. Each function returns true if it
// changed something.
#pragma once

#include <cmath>

#include "formats/model.h"

namespace odori {

// Larger than any sky dome, and small enough that products of a few such numbers stay finite.
inline constexpr float kLargestNumber = 1e7f;
inline constexpr float kLargestWeight = 1000;  // Of a morph.

inline bool mend(float& value, float fallback = 0, float largest = kLargestNumber) {
  if (std::abs(value) <= largest) return false;  // Not so for NaN.
  value = fallback;
  return true;
}

template <glm::length_t kSize>
bool mend(glm::vec<kSize, float>& vector, float fallback = 0, float largest = kLargestNumber) {
  bool changed = false;
  for (glm::length_t axis = 0; axis < kSize; ++axis) changed |= mend(vector[axis], fallback, largest);
  return changed;
}

// Also gives it unit length. That is no damage, and nor is all zeros, which some tools write for "none".
inline bool mend(glm::quat& rotation) {
  float length = glm::length(rotation);
  const bool broken = mend(length);
  if (length < 1e-6f) {
    rotation = kNoRotation;
  } else if (std::abs(length - 1) > 1e-6f) {
    rotation /= length;
  }
  return broken;
}

inline bool mend(Shading& shading) {
  bool changed = mend(shading.diffuse, 1);
  for (glm::vec3* colour : {&shading.specular, &shading.ambient}) changed |= mend(*colour);
  for (float* value : {&shading.specular_power, &shading.edge_size}) changed |= mend(*value);
  return mend(shading.edge_colour) || changed;
}

template <typename... Values>
bool mend_all(Values&... values) {
  bool changed = false;
  ((changed |= mend(values)), ...);
  return changed;
}

}  // namespace odori
