#pragma once

#include "player/animation/pose.h"
#include "player/animation/skeleton.h"

namespace odori {

// Turns each bone that follows another, whatever its keys say, and poses what hangs from it. It comes after
// IK.
void apply_node_constraints(const Model& model, const Skeleton& skeleton, Pose& pose);

}  // namespace odori
