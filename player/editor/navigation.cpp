#include "player/editor/navigation.h"

#include "player/animation/bounds.h"

namespace odori {

void step_to_key(Towards direction, Editor& editor) {
  editor.transport.set_playing(false);
  const Actor* actor = editor.selected_actor();
  if (!actor) return;
  if (const auto key =
          nearest_key(actor->bound_model().clip, editor.selection.bone, editor.transport.frame(), direction))
    editor.transport.seek(*key);
}

void select_next_model(Editor& editor) {
  if (editor.selected_entry())
    editor.selection = {(editor.selection.entry + 1) % editor.project().models.size()};
}

void frame_selected_model(Editor& editor) {
  const Actor* actor = editor.selected_actor();
  if (!actor) return;
  const Box bounds = box_to_frame(*actor->bound_model().prepared, actor->pose());
  if (!bounds.empty()) editor.viewpoint.show(bounds);
}

void leave_test_pose(Editor& editor) {
  if (!is_in_test_pose(editor)) return;
  editor.edit_model().adjustments.end_test_pose();
  editor.viewpoint.end_detour();
}

}  // namespace odori
