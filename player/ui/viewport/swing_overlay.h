#pragma once

#include "player/ui/viewport/picker.h"

namespace odori {

// Particles, links and colliders, with those of the part that is being edited standing out.
void draw_swing_rig(const SwingBench& view, const Pose& pose, const Selection& selection,
                    const OverlayCanvas& canvas, Picker& picker);

}  // namespace odori
