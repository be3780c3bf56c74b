#include "base/translation.h"
#include "player/ui/timeline/frame_plot.h"
#include "player/ui/timeline/strips.h"
#include "player/ui/widgets/theme.h"

namespace odori {
namespace {

void paint_period(const FramePlot& plot, size_t side, FrameRange period, ImU32 colour) {
  const auto [first, last] = std::minmax(period.first, period.last);
  plot.paint_bar(static_cast<Frame>(first), static_cast<Frame>(last),
                 glm::vec2(0.05f, 0.45f) + 0.5f * static_cast<float>(side), colour);
}

// A drag that begins on a contact takes away, and any other adds. A click only goes there.
void follow_drag(const FramePlot& plot, const FootPlan& feet, std::optional<ContactEdit>& edit, App& app) {
  const auto frame = static_cast<uint32_t>(
      std::lround(std::clamp(plot.frame_at(ImGui::GetMousePos().x), 0.0, app.editor.scene().last_frame())));
  const size_t side = ImGui::GetMousePos().y < plot.bottom() - plot.place.size.y / 2 ? 0 : 1;
  if (ImGui::IsItemHovered())
    ImGui::SetTooltip(tr("%u, %s foot"), frame, tr(feet.legs.sides[edit ? edit->side : side].bones.word));
  if (ImGui::IsItemActivated()) {
    app.editor.transport.set_playing(false);
    edit = {side, {frame, frame}, !is_in_contact(feet.contacts[side], frame)};
  }
  if (!edit) return;
  if (ImGui::IsItemActive()) {
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) edit->frames.last = frame;
    paint_period(plot, edit->side, edit->frames, edit->is_planted ? IM_COL32_WHITE : kErrorColour);
    return;
  }
  ContactEdit done = *edit;
  edit.reset();
  if (done.frames.first == done.frames.last) {
    app.editor.transport.seek(done.frames.first);
    return;
  }
  if (done.frames.first > done.frames.last) std::swap(done.frames.first, done.frames.last);
  app.editor.edit_model().retarget.contact_edits.push_back(done);
}

}  // namespace

void ContactStrip::draw(App& app, float left, float width, float& zoom) {
  const float end = ImGui::GetCursorPosY() + strip_height(app);
  const std::shared_ptr<const FootPlan> feet = app.editor.selected_actor()->bound_model().feet;
  const FramePlot plot(app.editor.transport, zoom, left, width, strip_height(app) - em(1.6f));
  ImGui::TextDisabled(
      tr("Contacts of the left foot, then the right. Drag to add or take away; the wheel zooms"));
  for (size_t side = 0; side < 2; ++side) {
    for (const FrameRange contact : feet->contacts[side]) paint_period(plot, side, contact, kPlantedColour);
  }
  plot.finish(app.editor.transport, zoom, 0);
  follow_drag(plot, *feet, painted_, app);
  ImGui::SetCursorPosY(end);
}

}  // namespace odori
