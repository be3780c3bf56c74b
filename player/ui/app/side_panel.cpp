#include "player/ui/app/panels.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// In the order of Tab.
constexpr std::array kTabTitles{"Scene", "Fit",     "Morphs", "Bones", "View",
                                "Swing", "Compare", "IK",     "Doctor"};

void paint_error_dot() {
  ImGui::GetWindowDrawList()->AddCircleFilled(
      {ImGui::GetItemRectMax().x - em(0.4f), ImGui::GetItemRectMin().y + em(0.4f)}, em(0.2f), kErrorColour);
}

void draw_tab_strip(UiState& ui) {
  constexpr auto kFirstRow = static_cast<size_t>(Tab::kSwing);
  const float gap = em(0.15f);
  const float room = ImGui::GetContentRegionAvail().x + gap;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, em(0.1f)});
  for (size_t index = 0; index < kTabTitles.size(); ++index) {
    const auto tab = static_cast<Tab>(index);
    const float width =
        room / static_cast<float>(index < kFirstRow ? kFirstRow : kTabTitles.size() - kFirstRow) - gap;
    if (index != 0 && index != kFirstRow) ImGui::SameLine();
    ImGui::PushStyleColor(
        ImGuiCol_Button,
        ImGui::GetColorU32(tab == ui.preferences.tab ? ImGuiCol_TabActive : ImGuiCol_MenuBarBg));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, ImGui::GetColorU32(ImGuiCol_TabHovered));
    if (ImGui::Button(tr_label(kTabTitles[index]), {width, 0})) ui.preferences.tab = tab;
    ImGui::PopStyleColor(2);
    const Findings& findings = ui.doctor_task.findings();
    if (tab == Tab::kDoctor && !findings.empty() && findings.front().severity == Severity::kError)
      paint_error_dot();
  }
  ImGui::PopStyleVar(2);
  ImGui::Spacing();
}

void draw_tab(UiState& ui) {
  const auto for_selected_model = [&ui](void (*draw)(UiState&, const Actor&)) {
    const Actor* actor = ui.session.selected_actor();
    actor ? draw(ui, *actor) : faint_text(tr("Open a model first."));
  };
  switch (ui.preferences.tab) {
    case Tab::kScene: draw_scene_tab(ui); break;
    case Tab::kFit: for_selected_model(draw_fit_tab); break;
    case Tab::kMorphs: for_selected_model(draw_morph_tab); break;
    case Tab::kBones: for_selected_model(draw_bone_tab); break;
    case Tab::kView: draw_view_tab(ui); break;
    case Tab::kSwing: for_selected_model(draw_swing_tab); break;
    case Tab::kCompare: for_selected_model(draw_compare_tab); break;
    case Tab::kIk: for_selected_model(draw_ik_tab); break;
    case Tab::kDoctor: for_selected_model(draw_doctor_tab); break;
  }
}

}  // namespace

void draw_side_panel(UiState& ui, const Rect& place) {
  if (ui.tests_ik()) ui.reveal_selection = false;
  if (ui.reveal_selection && ui.preferences.tab != Tab::kSwing) ui.preferences.tab = Tab::kBones;
  begin_panel("side", place);
  draw_tab_strip(ui);
  ImGui::BeginChild(kTabTitles[static_cast<size_t>(ui.preferences.tab)]);
  draw_tab(ui);
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace odori
