#include "player/project/timing.h"
#include "player/ui/timeline/frame_plot.h"
#include "player/ui/timeline/strips.h"
#include "player/ui/widgets/theme.h"

namespace odori {

bool shows_sound_strip(const App& app) {
  return app.shows(Tab::kScene) && app.editor.project().sound.asset &&
         !app.editor.project().settings.compares;
}

void paint_waveform(const App& app, Frame first, Frame span, const Rect& place) {
  const std::vector<float>& peaks = app.sound.peaks();
  const auto index_at = [&](int column) {
    const Frame frame = first + span * column / static_cast<double>(place.size.x);
    return static_cast<int64_t>(std::floor(frame - app.editor.project().sound.offset * kFramesPerSecond));
  };
  for (int column = 0; !peaks.empty() && column < static_cast<int>(place.size.x); ++column) {
    float peak = 0;
    for (int64_t index = std::max<int64_t>(index_at(column), 0);
         index <= index_at(column + 1) && index < std::ssize(peaks); ++index)
      peak = std::max(peak, peaks[index]);
    const glm::vec2 top = place.corner + glm::vec2(column, (1 - peak) * place.size.y / 2);
    ImGui::GetWindowDrawList()->AddRectFilled(
        to_imgui(top), to_imgui(top + glm::vec2(1, peak * place.size.y)), IM_COL32(110, 150, 210, 150));
  }
}

void draw_sound_strip(App& app, float left, float width, float& zoom) {
  Editor& editor = app.editor;
  const float end = ImGui::GetCursorPosY() + strip_height(app);
  const FramePlot plot(editor.transport, zoom, left, width, strip_height(app) - em(1.6f));
  ImGui::TextDisabled(
      tr("The sound, with its bars below. Drag it to line it up with the dance; the wheel zooms"));
  paint_waveform(app, plot.first, plot.span, plot.place);
  for (const Seconds bar : app.sound.bars()) {
    const Frame frame = (bar + editor.project().sound.offset) * kFramesPerSecond;
    plot.paint_bar(frame, frame, {0.88f, 1}, kWarningColour);
  }
  const bool is_released = plot.finish(editor.transport, zoom, 0);
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    const Frame moved = plot.span * static_cast<double>(ImGui::GetMouseDragDelta().x / width);
    set_delay(editor.edit(),
              editor.committed().sound.offset + std::round(100 * moved / kFramesPerSecond) / 100);
  }
  if (is_released && !was_dragged()) editor.transport.seek(std::round(plot.pointed()));
  ImGui::SetCursorPosY(end);
}

}  // namespace odori
