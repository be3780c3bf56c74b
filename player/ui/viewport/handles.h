// Things over the picture that are dragged with the left button. Each returns whether it has the pointer.
#pragma once

#include "player/ui/viewport/overlay_canvas.h"

namespace odori {

// Moves, turns and scales the selected model, with the camera still. `canvas` is at the model's scale.
bool draw_placement_handles(UiState& ui, const OverlayCanvas& canvas, const Rect& pane);

bool draw_wipe_handle(UiState& ui, const Rect& picture);

}  // namespace odori
