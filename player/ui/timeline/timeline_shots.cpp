#include "player/editor/camera_edits.h"
#include "player/ui/timeline/frame_plot.h"
#include "player/ui/timeline/strips.h"
#include "player/ui/widgets/theme.h"

namespace odori {
namespace {

constexpr glm::vec2 kShotRow{0.04f, 0.56f};
constexpr float kKeyRow = 0.8f;

void paint_shots(const FramePlot& plot, const Editor& editor) {
  // By size.
  constexpr std::array<ImU32, 4> kColours{IM_COL32(200, 90, 120, 255), IM_COL32(150, 100, 190, 255),
                                          IM_COL32(80, 120, 200, 255), IM_COL32(60, 150, 150, 255)};
  const std::vector<Shot>& shots = editor.project().camerawork.automatic.shots;
  for (size_t index = 0; index < shots.size(); ++index) {
    const Shot& shot = shots[index];
    const auto size = static_cast<size_t>(shot.size());
    const auto end = static_cast<Frame>(
        frames_of_shot(shots, index, static_cast<uint32_t>(editor.scene().last_frame())).last + 1);
    const ImU32 colour = shot.view ? IM_COL32(190, 140, 60, 255) : kColours[size];
    const std::optional<Rect> bar =
        plot.paint_bar(shot.start, end, kShotRow,
                       index == shot_at(shots, editor.transport.frame()) ? colour : faded(colour, 150));
    if (!bar) continue;
    name_place(fmt::format("shot {}", index + 1), bar->corner, bar->size);
    plot.canvas.AddLine(to_imgui(bar->corner), to_imgui(bar->corner + glm::vec2(0, bar->size.y)),
                        ImGui::GetColorU32(ImGuiCol_WindowBg), 2);
    const char* title = tr(shot.view ? N_("Your view") : kShotSizeLabels[size]);
    // A narrow bar shows as many whole letters as fit.
    const char* cut = title;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), bar->size.x - em(0.4f), 0, title, nullptr, &cut);
    plot.canvas.AddText(to_imgui(bar->corner + glm::vec2(em(0.25f), (bar->size.y - em(1)) / 2)),
                        IM_COL32_WHITE, title, cut);
  }
}

void paint_path_keys(const FramePlot& plot, const Editor& editor) {
  const std::vector<PathKey>& path = editor.project().camerawork.path;
  for (size_t index = 0; index < path.size(); ++index) {
    const glm::vec2 centre(plot.x_of(editor.scene().camera_path().frame_of(index)),
                           plot.place.corner.y + kKeyRow * plot.place.size.y);
    if (centre.x < plot.place.corner.x || centre.x > plot.place.corner.x + plot.place.size.x) continue;
    name_place(fmt::format("camera key {}", index + 1), centre - em(0.3f), glm::vec2(em(0.6f)));
    plot.canvas.AddCircleFilled(to_imgui(centre), em(0.38f),
                                index == present_path_key(editor) ? kAccentColour : kWarningColour,
                                path[index].arrival == KeyArrival::kPassing ? 12 : 4);
  }
}

// Of those from `first`, the one that the pointer is on.
template <typename FrameOf>
std::optional<BarDrag> mark_under_pointer(const FramePlot& plot, size_t first, size_t count,
                                          FrameOf frame_of) {
  std::optional<BarDrag> nearest;
  for (size_t index = first; index < count; ++index) {
    const Frame frame = frame_of(index);
    if (plot.is_pointer_near(frame) &&
        (!nearest || std::abs(frame - plot.pointed()) < std::abs(nearest->grabbed_at - plot.pointed())))
      nearest = {index, BarDrag::Part::kStart, frame};
  }
  return nearest;
}

}  // namespace

void ShotStrip::draw(App& app, float left, float width, float& zoom) {
  Editor& editor = app.editor;
  const float end = ImGui::GetCursorPosY() + strip_height(app);
  const FramePlot plot(editor.transport, zoom, left, width, strip_height(app) - em(1.6f));
  ImGui::TextDisabled(tr("Shots, and below them your camera keys. Drag a cut or a key; the wheel zooms"));
  paint_shots(plot, editor);
  paint_path_keys(plot, editor);
  const bool is_clicked = plot.finish(editor.transport, zoom, 0) && !was_dragged();

  const Camerawork& camerawork = editor.project().camerawork;
  if (!ImGui::IsItemActive() && !is_clicked) {
    const bool is_on_shots = plot.pointed_share() < kShotRow.y;
    cut_ = mark_under_pointer(plot, 1, is_on_shots ? camerawork.automatic.shots.size() : 0,
                              [&](size_t index) -> Frame { return camerawork.automatic.shots[index].start; });
    key_ = mark_under_pointer(plot, 0, is_on_shots ? 0 : camerawork.path.size(),
                              [&](size_t index) { return editor.scene().camera_path().frame_of(index); });
  }
  if (ImGui::IsItemHovered() && (cut_ || key_)) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (ImGui::IsItemActivated()) editor.transport.set_playing(false);
  if (is_clicked) editor.transport.seek(std::round(key_ ? key_->grabbed_at : plot.pointed()));
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    if (cut_ && cut_->index < camerawork.automatic.shots.size())
      trim_shot(editor.edit().camerawork.automatic, cut_->index, plot.pointed(), editor.scene().last_frame());
    if (key_ && key_->index < camerawork.path.size())
      move_path_key(editor.edit().camerawork.path, key_->index,
                    std::min(plot.pointed(), editor.scene().last_frame()));
  }
  ImGui::SetCursorPosY(end);
}

}  // namespace odori
