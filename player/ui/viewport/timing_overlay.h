#pragma once

#include "player/editor/editor.h"
#include "player/ui/app/stage_times.h"
#include "player/ui/viewport/pixel_grid.h"

namespace odori {

// How long each stage of a frame takes.
void draw_timing(const StageTimes& times, const Editor& editor, const Rect& picture);

}  // namespace odori
