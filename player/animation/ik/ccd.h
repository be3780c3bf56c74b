#pragma once

#include "player/animation/pose.h"
#include "player/animation/skeleton.h"

namespace odori {

// Turns the links, starting from their present rotations, so that the effector nears the goal. Updates the
// links' local transforms and the model transforms along the chain's path, and nothing else.
void solve_ccd(const Skeleton& skeleton, const PreparedChain& chain, Pose& pose);

}  // namespace odori
