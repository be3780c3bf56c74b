#include "player/ui/viewport/handles.h"

#include <algorithm>
#include <cmath>

#include "player/animation/camera/camera.h"
#include "player/project/edits.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// Returns whether it has the pointer: under it, or dragged.
bool draw_handle(Handle& dragged, Handle handle, glm::vec2 centre, const char* label) {
  const char* title = tr(label);
  const glm::vec2 half = from_imgui(ImGui::CalcTextSize(title)) / 2.0f + glm::vec2(em(0.5f), em(0.1f));
  const bool hovered = dragged == Handle::kNothing && !ImGui::GetIO().WantCaptureMouse &&
                       glm::all(glm::lessThan(glm::abs(from_imgui(ImGui::GetMousePos()) - centre), half));
  if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) dragged = handle;
  if (dragged == handle && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) dragged = Handle::kNothing;
  const bool lit = hovered || dragged == handle;
  ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
  canvas.AddRectFilled(to_imgui(centre - half), to_imgui(centre + half),
                       lit ? kAccentColour : IM_COL32(50, 52, 66, 215), half.y);
  canvas.AddText(to_imgui(glm::round(centre - from_imgui(ImGui::CalcTextSize(title)) / 2.0f)), IM_COL32_WHITE,
                 title);
  name_place(label, centre - half, 2.0f * half);
  return lit;
}

// `drag` is in heights of the picture, with y down.
Placement drag_placement(const ModelEntry& entry, Handle handle, glm::vec2 drag, const Camera& camera,
                         float aspect) {
  Placement placement = entry.adjustments.placement;
  if (handle == Handle::kMove) {
    placement.position +=
        world_from_eye(camera).rotation * glm::vec3(drag.x, -drag.y, 0) * visible_height(camera, aspect);
    placement.position = glm::clamp(placement.position, {-kFurthestPlacement, 0, -kFurthestPlacement},
                                    glm::vec3(kFurthestPlacement));
  } else if (handle == Handle::kTurn) {
    placement.turn_degrees = std::remainder(placement.turn_degrees - 600 * drag.x, 360.0f);
  } else {
    placement.scale = std::clamp(placement.scale * std::exp(2 * (drag.x - drag.y)), scale_range(entry).first,
                                 scale_range(entry).second);
  }
  return placement;
}

}  // namespace

bool Handles::draw_placement(Editor& editor, const OverlayCanvas& canvas, const Rect& pane) {
  const Actor& actor = *editor.selected_actor();
  const BoneIndex hips = actor.bound_model().prepared->hips;
  if (hips == kNone) return false;
  glm::vec3 feet = actor.pose().model_from_bone[hips].translation;
  feet.y = actor.pose().placement.translation.y;
  // They stay in the picture when the feet do not, and clear of the hints.
  const glm::vec2 margin = glm::min(glm::vec2(em(6), em(4)), pane.size / 2.0f);
  const glm::vec2 wanted = canvas.project(feet).value_or(pane.corner + pane.size) + glm::vec2(0, em(1.6f));
  const glm::vec2 centre = glm::clamp(wanted, pane.corner + margin, pane.corner + pane.size - margin);

  const bool was_dragging = dragged_ != Handle::kNothing;
  bool has_pointer = draw_handle(dragged_, Handle::kTurn, centre - glm::vec2(em(3.6f), 0), N_("Turn"));
  has_pointer |= draw_handle(dragged_, Handle::kMove, centre, N_("Move"));
  has_pointer |= draw_handle(dragged_, Handle::kScale, centre + glm::vec2(em(3.7f), 0), N_("Scale"));
  if (dragged_ == Handle::kNothing || dragged_ == Handle::kWipe) return has_pointer;

  const Camera camera = editor.viewpoint.camera();
  editor.viewpoint.hold();
  const glm::vec2 drag = from_imgui(ImGui::GetIO().MouseDelta) / pane.size.y;
  if (was_dragging && drag != glm::vec2(0))
    place_model(editor.edit(), editor.selected_entry()->id,
                drag_placement(*editor.selected_entry(), dragged_, drag, camera, pane.size.x / pane.size.y));
  return true;
}

bool Handles::draw_wipe(Editor& editor, const Rect& picture) {
  const bool has_pointer =
      draw_handle(dragged_, Handle::kWipe,
                  picture.corner + picture.size * glm::vec2(editor.project().picture.wipe, 0.12f), "<  >");
  if (dragged_ == Handle::kWipe)
    editor.edit().picture.wipe =
        std::clamp((ImGui::GetMousePos().x - picture.corner.x) / picture.size.x, 0.0f, 1.0f);
  return has_pointer;
}

}  // namespace odori
