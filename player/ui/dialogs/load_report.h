#pragma once

#include "player/ui/app/app.h"
#include "player/ui/viewport/pixel_grid.h"

namespace odori {

// How the loading goes, and then what it brought.
void draw_load_report(App& app, const Rect& picture);

}  // namespace odori
