#include "player/ui/timeline/frame_plot.h"
#include "player/ui/timeline/strips.h"
#include "player/ui/widgets/theme.h"

namespace odori {
namespace {

constexpr glm::vec2 kFixRow{0.06f, 0.62f};
constexpr glm::vec2 kClashRow{0.72f, 0.94f};

void paint_fixes(const FramePlot& plot, std::span<const PoseFix> fixes, int32_t chosen) {
  for (int32_t index = 0; const PoseFix& fix : fixes) {
    const auto first = static_cast<Frame>(fix.frames.first);
    const auto last = static_cast<Frame>(fix.frames.last);
    const ImU32 colour = fix.is_muted ? IM_COL32(120, 124, 140, 255) : kPlantedColour;
    const std::optional<Rect> faded_bar =
        plot.paint_bar(first - fix.fade, last + fix.fade, kFixRow, faded(colour, 80));
    const std::optional<Rect> bar = plot.paint_bar(first, last, kFixRow, faded(colour, 220));
    if (faded_bar && index == chosen)
      plot.canvas.AddRect(to_imgui(faded_bar->corner), to_imgui(faded_bar->corner + faded_bar->size),
                          IM_COL32_WHITE, em(0.15f));
    ++index;
    if (bar) name_place(fmt::format("fix {}", index), bar->corner, bar->size);
  }
}

// The shortest that is there, so that one on top of another can be reached. Only a wide one has ends to grab.
std::optional<BarDrag> fix_under_pointer(const FramePlot& plot, std::span<const PoseFix> fixes) {
  std::optional<BarDrag> found;
  for (size_t index = 0; index < fixes.size() && plot.pointed_share() < kClashRow.x; ++index) {
    const FrameRange frames = fixes[index].frames;
    const auto first = static_cast<Frame>(frames.first);
    const auto last = static_cast<Frame>(frames.last);
    const bool is_on_it = plot.is_pointer_near(std::clamp(plot.pointed(), first, std::max(first, last)));
    if (!is_on_it || (found && found->frames.size() < frames.size())) continue;
    BarDrag drag{index, BarDrag::Part::kWhole, plot.pointed(), frames};
    if (plot.x_of(last) - plot.x_of(first) > em(1.2f)) {
      if (plot.is_pointer_near(first)) drag.part = BarDrag::Part::kStart;
      if (plot.is_pointer_near(last)) drag.part = BarDrag::Part::kEnd;
    }
    found = drag;
  }
  return found;
}

FrameRange dragged_frames(const BarDrag& drag, Frame pointed) {
  const auto [first, last] = drag.frames;
  const int64_t by = std::lround(pointed - drag.grabbed_at);
  if (drag.part == BarDrag::Part::kStart) return {std::clamp<int64_t>(first + by, 0, last), last};
  if (drag.part == BarDrag::Part::kEnd) return {first, std::max(last + by, first)};
  return {first + std::max(by, -first), last + std::max(by, -first)};
}

}  // namespace

void FixStrip::draw(App& app, float left, float width, float& zoom) {
  Editor& editor = app.editor;
  const float end = ImGui::GetCursorPosY() + strip_height(app);
  const std::vector<PoseFix>& fixes = editor.selected_entry()->adjustments.fixes;
  const FramePlot plot(editor.transport, zoom, left, width, strip_height(app) - em(1.6f));
  ImGui::TextDisabled(
      tr("Fixes, and in red the hands inside the body. Drag a fix or its ends; the wheel zooms"));
  paint_fixes(plot, fixes, editor.selection.fix);
  Frame target = std::round(plot.pointed());
  for (const HandClash& clash : app.studies.clashes.clashes()) {
    plot.paint_bar(static_cast<Frame>(clash.frames.first), static_cast<Frame>(clash.frames.last), kClashRow,
                   kErrorColour);
    if (plot.pointed_share() >= kClashRow.x && plot.is_pointer_near(static_cast<Frame>(clash.worst_frame)))
      target = static_cast<Frame>(clash.worst_frame);
  }
  const bool is_clicked = plot.finish(editor.transport, zoom, 0) && !was_dragged();

  if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) drag_ = fix_under_pointer(plot, fixes);
  if (ImGui::IsItemHovered() && drag_ && drag_->part != BarDrag::Part::kWhole)
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (ImGui::IsItemActivated()) {
    editor.transport.set_playing(false);
    editor.selection.fix = drag_ ? static_cast<int32_t>(drag_->index) : kNone;
  }
  if (is_clicked) editor.transport.seek(target);
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) && drag_ &&
      drag_->index < fixes.size())
    editor.edit_model().adjustments.fixes[drag_->index].frames =
        dragged_frames(*drag_, std::min(plot.pointed(), editor.scene().last_frame()));
  ImGui::SetCursorPosY(end);
}

}  // namespace odori
