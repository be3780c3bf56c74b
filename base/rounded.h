// The float functions of <cmath>, with the same result on every system. Each C library has its own last bit,
// and IK, which stops and changes course at thresholds, makes a visible difference of that. Worked out as
// doubles, they round to the same float.
#pragma once

#include <cmath>

namespace odori::rounded {

inline float sin(float radians) { return static_cast<float>(std::sin(static_cast<double>(radians))); }
inline float cos(float radians) { return static_cast<float>(std::cos(static_cast<double>(radians))); }
inline float tan(float radians) { return static_cast<float>(std::tan(static_cast<double>(radians))); }
inline float asin(float sine) { return static_cast<float>(std::asin(static_cast<double>(sine))); }
inline float acos(float cosine) { return static_cast<float>(std::acos(static_cast<double>(cosine))); }
inline float atan2(float y, float x) {
  return static_cast<float>(std::atan2(static_cast<double>(y), static_cast<double>(x)));
}
inline float hypot(float x, float y) {
  return static_cast<float>(std::hypot(static_cast<double>(x), static_cast<double>(y)));
}
inline float exp(float power) { return static_cast<float>(std::exp(static_cast<double>(power))); }
inline float log(float value) { return static_cast<float>(std::log(static_cast<double>(value))); }
inline float pow(float base, float power) {
  return static_cast<float>(std::pow(static_cast<double>(base), static_cast<double>(power)));
}

}  // namespace odori::rounded
