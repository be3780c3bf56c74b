// Replacing numbers that would spread through every pose they touch. Each function returns true if it
// changed something.
#pragma once

#include <cmath>
#include <limits>

#include "formats/model/model.h"

namespace odori {

// Larger than any sky dome, and small enough that products of a few such numbers stay finite.
inline constexpr float kLargestNumber = 1e7f;
inline constexpr float kLargestWeight = 1e6f;  // Of a morph.
inline constexpr float kAnyFinite = std::numeric_limits<float>::max();

// A number that is not finite becomes `fallback`. One that is too large stays as large as it may be.
inline bool mend(float& value, float fallback = 0, float largest = kLargestNumber) {
  if (std::abs(value) <= largest) return false;  // Not so for NaN.
  value = std::isfinite(value) ? std::copysign(largest, value) : fallback;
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
  if (broken || length < 1e-6f) {
    rotation = kNoRotation;
  } else if (std::abs(length - 1) > 1e-6f) {
    rotation /= length;
  }
  return broken;
}

// For masses, ratios, tints and limits. However large they are, that is what the author meant, and whatever
// uses them allows for it.
template <typename... Values>
bool mend_if_not_finite(Values&... values) {
  bool changed = false;
  ((changed |= mend(values, 0, kAnyFinite)), ...);
  return changed;
}

inline bool mend(Shading& shading) {
  const bool changed = mend(shading.diffuse, 1, kAnyFinite);
  return mend_if_not_finite(shading.specular, shading.ambient, shading.specular_power, shading.edge_size,
                            shading.edge_colour) ||
         changed;
}

template <typename... Values>
bool mend_all(Values&... values) {
  bool changed = false;
  ((changed |= mend(values)), ...);
  return changed;
}

}  // namespace odori
