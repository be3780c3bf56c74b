#pragma once

#include <cmath>

#include "physics/solver.h"

namespace odori {

// Whether in one step a bone moved or turned faster than any body can, as when a dance jumps to another place
// between two shots. What hangs from it should then be carried along rather than flung.
inline bool is_teleport(const Transform& before, const Transform& after) {
  constexpr float kFastestTravel = 180;  // Units a second: 14 m/s.
  constexpr float kFastestTurn = 10 * 2 * kPi;
  return glm::distance(before.translation, after.translation) > kFastestTravel * kStepSeconds ||
         std::abs(glm::dot(before.rotation, after.rotation)) < rounded::cos(kFastestTurn * kStepSeconds / 2);
}

}  // namespace odori
