#include "player/ui/viewport/handles.h"

#include <algorithm>
#include <cmath>

#include "player/animation/camera/camera.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// Returns whether it has the pointer: under it, or dragged.
bool draw_handle(UiState& ui, Handle handle, glm::vec2 centre, const char* title) {
  const glm::vec2 half = from_imgui(ImGui::CalcTextSize(title)) / 2.0f + glm::vec2(em(0.5f), em(0.1f));
  const bool hovered = ui.dragged == Handle::kNothing && !ImGui::GetIO().WantCaptureMouse &&
                       glm::all(glm::lessThan(glm::abs(from_imgui(ImGui::GetMousePos()) - centre), half));
  if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) ui.dragged = handle;
  if (ui.dragged == handle && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) ui.dragged = Handle::kNothing;
  const bool lit = hovered || ui.dragged == handle;
  ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
  canvas.AddRectFilled(to_imgui(centre - half), to_imgui(centre + half),
                       lit ? kAccentColour : IM_COL32(50, 52, 66, 215), half.y);
  canvas.AddText(to_imgui(glm::round(centre - from_imgui(ImGui::CalcTextSize(title)) / 2.0f)), IM_COL32_WHITE,
                 title);
  return lit;
}

// `drag` is in heights of the picture, with y down.
Placement drag_placement(Placement placement, Handle handle, glm::vec2 drag, const Camera& camera,
                         float aspect) {
  if (handle == Handle::kMove) {
    placement.position +=
        world_from_eye(camera).rotation * glm::vec3(drag.x, -drag.y, 0) * visible_height(camera, aspect);
    placement.position = glm::clamp(placement.position, {-kFurthestPlacement, 0, -kFurthestPlacement},
                                    glm::vec3(kFurthestPlacement));
  } else if (handle == Handle::kTurn) {
    placement.turn_degrees = std::remainder(placement.turn_degrees - 600 * drag.x, 360.0f);
  } else {
    placement.scale =
        std::clamp(placement.scale * std::exp(2 * (drag.x - drag.y)), kSmallestScale, kLargestScale);
  }
  return placement;
}

}  // namespace

bool draw_placement_handles(UiState& ui, const OverlayCanvas& canvas, const Rect& pane) {
  Session& session = ui.session;
  const Actor& actor = *session.selected_actor();
  const BoneIndex hips = actor.bound_model().prepared->hips;
  if (hips == kNone) return false;
  glm::vec3 feet = actor.pose().model_from_bone[hips].translation;
  feet.y = actor.pose().placement.translation.y;
  // They stay in the picture when the feet do not, and clear of the hints.
  const glm::vec2 margin = glm::min(glm::vec2(em(6), em(4)), pane.size / 2.0f);
  const glm::vec2 wanted = canvas.project(feet).value_or(pane.corner + pane.size) + glm::vec2(0, em(1.6f));
  const glm::vec2 centre = glm::clamp(wanted, pane.corner + margin, pane.corner + pane.size - margin);

  const bool was_dragging = ui.dragged != Handle::kNothing;
  bool has_pointer = draw_handle(ui, Handle::kTurn, centre - glm::vec2(em(3.6f), 0), tr("Turn"));
  has_pointer |= draw_handle(ui, Handle::kMove, centre, tr("Move"));
  has_pointer |= draw_handle(ui, Handle::kScale, centre + glm::vec2(em(3.7f), 0), tr("Scale"));
  if (ui.dragged == Handle::kNothing || ui.dragged == Handle::kWipe) return has_pointer;

  const Camera camera = session.viewpoint.camera();
  session.viewpoint.hold();
  const glm::vec2 drag = from_imgui(ImGui::GetIO().MouseDelta) / pane.size.y;
  if (was_dragging && drag != glm::vec2(0))
    session.set_placement(drag_placement(session.selected_entry()->adjustments.placement, ui.dragged, drag,
                                         camera, pane.size.x / pane.size.y));
  return true;
}

bool draw_wipe_handle(UiState& ui, const Rect& picture) {
  const bool has_pointer = draw_handle(
      ui, Handle::kWipe, picture.corner + picture.size * glm::vec2(ui.session.picture.wipe, 0.12f), "<  >");
  if (ui.dragged == Handle::kWipe)
    ui.session.picture.wipe =
        std::clamp((ImGui::GetMousePos().x - picture.corner.x) / picture.size.x, 0.0f, 1.0f);
  return has_pointer;
}

}  // namespace odori
