#include "player/analysis/figure_display.h"
#include "player/analysis/verdict.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/setting_widgets.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_sides(SceneSettings& settings, const ModelEntry& entry, App& app) {
  for (int side = 0; side < 2; ++side) {
    ImGui::PushID(side);
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(ImColor(side_colour(side)), side == 0 ? tr("First") : tr("Second"));
    ImGui::SameLine(em(4));
    ImGui::SetNextItemWidth(em(5.6f));
    choose_from("##physics", settings.sides[side].physics, kPhysicsTitles);
    ImGui::SameLine();
    checkbox("As before", settings.sides[side].uses_earlier_settings);
    tooltip("Use the settings as they were opened, or last remembered, rather than as they are now");
    ImGui::PopID();
  }
  ImGui::BeginDisabled(*entry.swing_settings == *entry.earlier_swing_settings);
  if (button("Remember these settings as \"before\"", {-FLT_MIN, 0}))
    app.editor.edit_model().earlier_swing_settings = entry.swing_settings;
  ImGui::EndDisabled();
}

// Those from `first` up to `end`. A click plots one.
void draw_measures(const Comparison& comparison, const PartComparison& part, size_t first, size_t end,
                   App& app) {
  if (!ImGui::BeginTable(first == 0 ? "faults" : "figures", 3)) return;
  ImGui::TableNextColumn();
  for (size_t side = 0; side < 2; ++side) {
    ImGui::TableNextColumn();
    ImGui::TextColored(ImColor(side_colour(side)), "%s", tr(title_of(comparison.compare_sides[side])));
  }
  for (size_t index = first; index < end; ++index) {
    const auto measure = static_cast<Measure>(index);
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    if (ImGui::Selectable(tr(kMeasures[index].title), measure == app.studies.compare.plot.measure,
                          ImGuiSelectableFlags_SpanAllColumns))
      app.studies.compare.plot.measure = measure;
    tooltip(kMeasures[index].meaning);
    for (size_t side = 0; side < sides_of(measure); ++side) {
      ImGui::TableNextColumn();
      ImGui::Text("%s %s", format_figure(measure, part.figure(side, measure).value).c_str(),
                  tr(kMeasures[index].unit));
    }
  }
  ImGui::EndTable();
}

void draw_figures(const Comparison& comparison, App& app) {
  const PartComparison& part = app.studies.compare.plotted_part(comparison);
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (begin_label_combo("##part", {part_title(part.name)})) {
    if (selectable_item({part_title(comparison.whole.name)}, &part == &comparison.whole, -1))
      app.studies.compare.plot.part.clear();
    for (int index = 0; const PartComparison& other : comparison.parts) {
      if (selectable_item({part_title(other.name)}, &other == &part, index++))
        app.studies.compare.plot.part = other.name;
    }
    ImGui::EndCombo();
  }
  draw_measures(comparison, part, 0, kVisibleFaultCount, app);
  if (section_header("More figures"))
    draw_measures(comparison, part, kVisibleFaultCount, kMeasures.size(), app);
}

void draw_verdicts(const Comparison& comparison, App& app) {
  heading("Verdict");
  ImGui::BeginDisabled(!app.studies.compare.can_follow_verdicts(app.editor));
  if (button("Give each part its better solver", {-FLT_MIN, 0}))
    app.studies.compare.follow_verdicts(app.editor);
  ImGui::EndDisabled();
  for (const PartComparison& part : comparison.parts) {
    const Verdict verdict = judge(comparison, part);
    const std::string line = fmt::format("{}: {}", part_title(part.name), verdict.sentence);
    ImGui::PushStyleColor(
        ImGuiCol_Text, verdict.side ? side_colour(*verdict.side) : ImGui::GetColorU32(ImGuiCol_TextDisabled));
    wrapped_text(line);
    ImGui::PopStyleColor();
  }
}

void draw_markers(const Comparison& comparison, App& app) {
  heading("Trouble");
  ImGui::SameLine();
  ImGui::TextDisabled(comparison.markers.empty() ? tr("none was found") : tr("N goes to the next"));
  for (const Marker& marker : comparison.markers) {
    ImGui::PushID(&marker);
    ImGui::PushStyleColor(ImGuiCol_Text, side_colour(marker.side));
    if (selectable_label({std::to_string(std::lround(marker.frame)), describe(marker)},
                         marker.frame == app.editor.transport.frame()))
      app.studies.compare.go_to(marker, app.editor);
    ImGui::PopStyleColor();
    ImGui::PopID();
  }
}

}  // namespace

void draw_compare_tab(App& app) {
  SceneSettings& settings = app.editor.edit().settings;
  checkbox("Show two sides", settings.compares);
  ImGui::BeginDisabled(!settings.compares);
  draw_sides(settings, *app.editor.selected_entry(), app);
  RenderSettings& picture = app.editor.edit().picture;
  edit_settings(std::tuple(kLayoutSetting), picture);
  if (picture.layout == Layout::kWipe) edit_settings(std::tuple(kWipeSetting), picture);
  checkbox("Show clipping in red", app.overlays.crossings);
  ImGui::EndDisabled();

  if (settings.compares && app.editor.scene().last_frame() == 0)
    faint_text(tr("Open a dance to measure the two sides."));
  if (const std::optional<float> share = app.studies.compare.comparing())
    ImGui::ProgressBar(*share, {-FLT_MIN, 0}, tr("Measuring..."));
  if (!app.studies.compare.comparison_problem().empty())
    warning_text(app.studies.compare.comparison_problem());
  if (const Comparison* comparison = app.studies.compare.comparison()) {
    draw_figures(*comparison, app);
    draw_verdicts(*comparison, app);
    draw_markers(*comparison, app);
  }
}

}  // namespace odori
