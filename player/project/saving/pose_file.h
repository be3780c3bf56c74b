#pragma once

#include "player/project/bound_model.h"

namespace odori {

// The keys that give the bound model's pose at a frame, by MMD's names. What only odori does, such as an
// added chain or another solver, becomes turns of the links. A VPD cannot switch IK off, so the goal of a
// chain that is off or blended goes to its effector.
Motion capture_pose(const BoundModel& bound_model, Frame at);

}  // namespace odori
