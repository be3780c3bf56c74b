#include "player/analysis/figure_display.h"
#include "player/ui/app/panels.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_sides(SceneSettings& settings, const ModelEntry& entry, UiState& ui) {
  for (int side = 0; side < 2; ++side) {
    ImGui::PushID(side);
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(ImColor(side_colour(side)), side == 0 ? tr("First") : tr("Second"));
    ImGui::SameLine(em(4));
    ImGui::SetNextItemWidth(em(5.6f));
    choose_from("##physics", settings.sides[side].physics, kPhysicsTitles);
    ImGui::SameLine();
    ImGui::Checkbox(tr_label("As before"), &settings.sides[side].uses_earlier_settings);
    tooltip("Use the settings as they were opened, or last remembered, rather than as they are now");
    ImGui::PopID();
  }
  ImGui::BeginDisabled(*entry.swing_settings == *entry.earlier_swing_settings);
  if (ImGui::Button(tr_label("Remember these settings as \"before\""), {-FLT_MIN, 0}))
    ui.session.remember_swing_settings();
  ImGui::EndDisabled();
}

void draw_layout(RenderSettings& picture) {
  constexpr std::array kTitles{"Split", "Wipe", "Ghost"};
  for (size_t index = 0; index < kTitles.size(); ++index) {
    if (index > 0) ImGui::SameLine();
    if (ImGui::RadioButton(tr_label(kTitles[index]), static_cast<size_t>(picture.layout) == index))
      picture.layout = static_cast<Layout>(index);
  }
}

void draw_figures(const Comparison& comparison, UiState& ui) {
  const PartComparison& part = plotted_part(ui, comparison);
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (begin_label_combo("##part", {tr_part(part.name)})) {
    if (selectable_item({tr_part(comparison.whole.name)}, &part == &comparison.whole, -1))
      ui.plot.part.clear();
    for (int index = 0; const PartComparison& other : comparison.parts) {
      if (selectable_item({tr_part(other.name)}, &other == &part, index++)) ui.plot.part = other.name;
    }
    ImGui::EndCombo();
  }
  if (!ImGui::BeginTable("figures", 3)) return;
  ImGui::TableNextColumn();
  for (size_t side = 0; side < 2; ++side) {
    ImGui::TableNextColumn();
    ImGui::TextColored(ImColor(side_colour(side)), "%s",
                       tr_message(title_of(comparison.compare_sides[side])).c_str());
  }
  for (size_t index = 0; index < kMeasures.size(); ++index) {
    const auto measure = static_cast<Measure>(index);
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    if (ImGui::Selectable(tr_message(kMeasures[index].title).c_str(), measure == ui.plot.measure,
                          ImGuiSelectableFlags_SpanAllColumns))
      ui.plot.measure = measure;
    message_tooltip(kMeasures[index].meaning);
    for (size_t side = 0; side < sides_of(measure); ++side) {
      ImGui::TableNextColumn();
      ImGui::Text("%s %s", format_figure(measure, part.figure(side, measure).value).c_str(),
                  tr_message(kMeasures[index].unit).c_str());
    }
  }
  ImGui::EndTable();
}

void draw_markers(const Comparison& comparison, UiState& ui) {
  heading("Trouble");
  ImGui::SameLine();
  ImGui::TextDisabled(comparison.markers.empty() ? tr("none was found") : tr("N goes to the next"));
  ImGui::BeginChild("markers");
  for (const Marker& marker : comparison.markers) {
    ImGui::PushID(&marker);
    ImGui::PushStyleColor(ImGuiCol_Text, side_colour(marker.side));
    if (selectable_label({std::to_string(std::lround(marker.frame)), tr_message(describe(marker))},
                         marker.frame == ui.session.frame()))
      ui.compare_task.go_to(marker, ui.session);
    ImGui::PopStyleColor();
    ImGui::PopID();
  }
  ImGui::EndChild();
}

}  // namespace

const PartComparison& plotted_part(const UiState& ui, const Comparison& comparison) {
  const int32_t index = index_of(comparison.parts, ui.plot.part);
  return index == kNone ? comparison.whole : comparison.parts[index];
}

void draw_compare_tab(UiState& ui, const Actor& /*actor*/) {
  SceneSettings settings = ui.session.settings();
  ImGui::Checkbox(tr_label("Show two sides"), &settings.compares);
  ImGui::BeginDisabled(!settings.compares);
  draw_sides(settings, *ui.session.selected_entry(), ui);
  draw_layout(ui.session.picture);
  ImGui::EndDisabled();

  if (settings.compares && ui.session.scene().last_frame() == 0)
    faint_text(tr("Open a dance to measure the two sides."));
  if (const std::optional<float> share = ui.compare_task.comparing())
    ImGui::ProgressBar(*share, {-FLT_MIN, 0}, tr("Measuring..."));
  if (!ui.compare_task.comparison_problem().empty())
    warning_text(tr_message(ui.compare_task.comparison_problem()));
  if (const Comparison* comparison = ui.compare_task.comparison()) {
    draw_figures(*comparison, ui);
    draw_markers(*comparison, ui);
  }
  ui.session.set_settings(settings);
}

}  // namespace odori
