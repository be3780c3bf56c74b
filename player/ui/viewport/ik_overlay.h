#pragma once

#include "player/ui/viewport/picker.h"

namespace odori {

// A chain that is switched off, by the motion or by physics, is grey.
void draw_ik_chains(const Skeleton& skeleton, const Pose& pose, const OverlayCanvas& canvas, Picker& picker);

// The bench's chain: its reach, its limits, and where the other solvers would put it.
void draw_studied_chain(const IkBench& bench, const Skeleton& skeleton, const Pose& pose,
                        const OverlayCanvas& canvas);

}  // namespace odori
