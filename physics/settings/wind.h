#pragma once

#include <cmath>

#include "physics/settings/swing_settings.h"

namespace odori {

// The push of the wind at a time in the dance, as a multiple of MMD's gravity.
inline glm::vec3 wind_at(const Wind& wind, double seconds) {
  if (wind.strength == 0) return glm::vec3(0);
  // Waves whose periods have no common multiple to speak of, so that gusts do not repeat.
  const auto wave = [&](double period) {
    return static_cast<float>(std::sin(2 * std::numbers::pi * seconds / period));
  };
  const float gust = 0.5f * wave(3.7) + 0.3f * wave(1.3) + 0.2f * wave(0.53);
  const float bearing = wind.from_degrees * kDegree + 0.3f * wind.gusts * wave(2.3);
  return wind.strength * (1 + wind.gusts * gust) *
         glm::vec3(-rounded::sin(bearing), 0, rounded::cos(bearing));
}

}  // namespace odori
