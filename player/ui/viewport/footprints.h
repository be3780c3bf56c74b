#pragma once

#include "player/ui/viewport/overlay_canvas.h"

namespace odori {

// The contacts of the last few seconds, on the floor: where the feet slid without the lock, and where they
// stand with it.
void draw_footprints(const FootPlan& feet, Frame at, const Transform& placement, const OverlayCanvas& canvas);

}  // namespace odori
