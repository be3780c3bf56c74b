#pragma once

#include "player/project/performance.h"

namespace odori {

// The keys that give the performance's pose at a frame, by MMD's names. What only odori does, such as an
// added chain or another solver, becomes turns of the links. A VPD cannot switch IK off, so the goal of a
// chain that is off or blended goes to its effector.
Motion capture_pose(const Performance& performance, Frame at);

}  // namespace odori
