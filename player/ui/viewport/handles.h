#pragma once

#include "player/editor/editor.h"
#include "player/ui/viewport/overlay_canvas.h"

namespace odori {

enum class Handle : uint8_t { kNothing, kMove, kTurn, kScale, kWipe };

// Things over the picture that are dragged with the left button. Each member returns whether it has the
// pointer.
class Handles {
 public:
  // Moves, turns and scales the selected model, with the camera still. `canvas` is at the model's scale.
  bool draw_placement(Editor& editor, const OverlayCanvas& canvas, const Rect& pane);
  bool draw_wipe(Editor& editor, const Rect& picture);

 private:
  Handle dragged_ = Handle::kNothing;
};

}  // namespace odori
