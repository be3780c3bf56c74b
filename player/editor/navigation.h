// Finding one's way about a scene.
#pragma once

#include "player/editor/editor.h"

namespace odori {

// Pauses at the nearest key that way: one of the selected bone's, or else of the whole model's.
void step_to_key(Towards direction, Editor& editor);

void select_next_model(Editor& editor);

// Moves the camera so that the selected model fills the picture.
void frame_selected_model(Editor& editor);

inline bool is_in_test_pose(const Editor& editor) {
  return editor.selected_entry() && editor.selected_entry()->adjustments.pose_before_test;
}
// Gives the selected model the user's own pose back, and the user their own camera.
void leave_test_pose(Editor& editor);

}  // namespace odori
