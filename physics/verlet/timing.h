#pragma once

#include "physics/solver.h"

namespace odori {

// 240 a second. The animation is interpolated across them.
inline constexpr int kSubsteps = 4;
inline constexpr float kSubstepSeconds = kStepSeconds / kSubsteps;

}  // namespace odori
