#pragma once

#include "player/animation/pose.h"
#include "player/animation/skeleton.h"

namespace odori {

enum class Phase : uint8_t { kBeforePhysics, kAfterPhysics };

// Solves each chain of the phase that is switched on, and poses again whatever follows its links.
void solve_chains(const Skeleton& skeleton, Phase phase, Pose& pose);

}  // namespace odori
