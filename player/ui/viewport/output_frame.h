#pragma once

#include "player/ui/app/app.h"
#include "player/ui/viewport/pixel_grid.h"

namespace odori {

// The part of the room that the picture takes: all of it, unless it is to have the shape of an export.
Rect output_frame_in(const Rect& room, const App& app);
// Darkens the rest.
void paint_around(const Rect& frame, const Rect& room);

}  // namespace odori
