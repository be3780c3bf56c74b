#include <cmath>

#include "player/analysis/figure_display.h"
#include "player/ui/timeline/strips.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void paint_lines(const PartComparison& part, Measure measure, const Rect& place) {
  const float top = plot_ceiling(part, measure);
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  for (size_t side = 0; side < sides_of(measure); ++side) {
    const std::vector<float>& values = part.figure(side, measure).by_frame;
    const size_t count =
        std::clamp<size_t>(static_cast<size_t>(place.size.x / 2), 2, std::max<size_t>(values.size(), 2));
    for (size_t index = 0; index < count; ++index) {
      const glm::vec2 share{static_cast<float>(index) / static_cast<float>(count - 1),
                            1 - std::min(peak_of(values, index, count) / top, 1.0f)};
      canvas.PathLineTo(to_imgui(place.corner + share * place.size));
    }
    canvas.PathStroke(sides_of(measure) == 1 ? ImGui::GetColorU32(ImGuiCol_Text) : side_colour(side), 0,
                      std::max(em(0.06f), 1.0f));
  }
  ImGui::TextDisabled(tr("up to %s %s"), format_figure(measure, top).c_str(),
                      tr(kMeasures[static_cast<size_t>(measure)].unit));
}

// A triangle for clipping, and a square for an explosion. Each side has a row.
void draw_marker_row(const Comparison& comparison, const PartComparison& part, const Rect& place, App& app) {
  const Marker* pointed = nullptr;
  float nearest = em(0.6f);
  for (const Marker& marker : comparison.markers) {
    if (&part != &comparison.whole && marker.part != part.name) continue;
    const float share =
        static_cast<float>(marker.frame) / static_cast<float>(std::max<int64_t>(comparison.frames.last, 1));
    const glm::vec2 centre =
        place.corner + glm::vec2(share * place.size.x, place.size.y + em(marker.side == 0 ? 0.45f : 0.95f));
    const auto at = [&](float x, float y) { return to_imgui(centre + glm::vec2(x, y) * em(0.24f)); };
    if (marker.kind == Marker::Kind::kClip) {
      ImGui::GetWindowDrawList()->AddTriangleFilled(at(0, -1), at(1, 0.8f), at(-1, 0.8f),
                                                    side_colour(marker.side));
    } else {
      ImGui::GetWindowDrawList()->AddRectFilled(at(-1, -1), at(1, 1), kSelectionColour);
    }
    const float distance = glm::distance(centre, from_imgui(ImGui::GetMousePos()));
    if (distance >= nearest || !ImGui::IsWindowHovered()) continue;
    nearest = distance;
    pointed = &marker;
  }
  if (!pointed) return;
  ImGui::BeginTooltip();
  ImGui::Text("%.0f, %s:", pointed->frame, tr(title_of(comparison.compare_sides[pointed->side])));
  ImGui::SameLine();
  plain_text(describe(*pointed));
  ImGui::EndTooltip();
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) app.studies.compare.go_to(*pointed, app.editor);
}

}  // namespace

float strip_height(const App& app) {
  const bool has_room = app.editor.scene().last_frame() > 0 && ImGui::GetIO().DisplaySize.y > em(26);
  if (app.tests_ik()) return has_room ? em(6) : 0;
  if (app.shows(Tab::kFit)) return has_room && app.editor.selected_actor()->bound_model().feet ? em(4) : 0;
  if (app.shows(Tab::kCamera) || app.is_posing()) return has_room ? em(4.2f) : 0;
  if (shows_sound_strip(app)) return has_room ? em(6) : 0;
  return app.editor.project().settings.compares ? em(6) : 0;
}

void draw_comparison_strip(App& app, float left, float width) {
  const float top = ImGui::GetCursorPosY();
  const Rect place{{left, ImGui::GetCursorScreenPos().y + em(1.3f)}, {width, strip_height(app) - em(2.6f)}};
  std::array<const char*, kMeasures.size()> titles{};
  std::ranges::transform(kMeasures, titles.begin(), &MeasureName::title);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ImGui::GetStyle().FramePadding.x, 0});
  ImGui::SetNextItemWidth(em(9));
  choose_from("##measure", app.studies.compare.plot.measure, titles);
  ImGui::PopStyleVar();
  tooltip(kMeasures[static_cast<size_t>(app.studies.compare.plot.measure)].meaning);
  ImGui::SameLine(0, em(1));
  if (const std::optional<float> share = app.studies.compare.comparing()) {
    ImGui::TextDisabled(tr("Measuring, %.0f%%"), 100 * static_cast<double>(*share));
    ImGui::SameLine(0, em(1));
  }
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.AddRectFilled(to_imgui(place.corner), to_imgui(place.corner + place.size), kPlotBackground);
  if (const Comparison* comparison = app.studies.compare.comparison()) {
    const PartComparison& part = app.studies.compare.plotted_part(*comparison);
    plain_text(part_title(part.name));
    ImGui::SameLine();
    paint_lines(part, app.studies.compare.plot.measure, place);
    draw_marker_row(*comparison, part, place, app);
  } else {
    plain_text(app.studies.compare.comparison_problem());
  }
  const float x = left + width * static_cast<float>(app.editor.transport.frame() /
                                                    std::max(app.editor.scene().last_frame(), 1.0));
  canvas.AddLine({x, place.corner.y}, {x, place.corner.y + place.size.y},
                 ImGui::GetColorU32(ImGuiCol_TextDisabled));
  ImGui::SetCursorPosY(top + strip_height(app));
}

}  // namespace odori
