// Arrows and rings on the selected bone, which pose it by hand with the camera still.
#pragma once

#include "player/ui/viewport/overlay_canvas.h"

namespace odori {

// Returns whether it has the pointer. `pose` is the selected model's.
bool draw_gizmo(UiState& ui, const OverlayCanvas& canvas, const Pose& pose);

// For a goal that has just been selected, so that it can be dragged in the same press.
void grab_selected_goal(UiState& ui, const Pose& pose);

}  // namespace odori
