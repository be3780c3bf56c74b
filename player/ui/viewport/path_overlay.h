#pragma once

#include "player/ui/viewport/overlay_canvas.h"

namespace odori {

// The way that the keyed camera goes, with its keys, and where it is on this frame.
void draw_camera_path(const Editor& editor, const Rect& pane);

}  // namespace odori
