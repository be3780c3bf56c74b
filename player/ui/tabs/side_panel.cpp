#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

struct TabPage {
  const char* title;
  void (*draw)(App&);
  bool needs_model = true;
};

// In the order of Tab.
constexpr auto kTabPages = std::to_array<TabPage>({
    {N_("Scene"), draw_scene_tab, false},
    {N_("Fit"), draw_fit_tab},
    {N_("Morphs"), draw_morph_tab},
    {N_("Bones"), draw_bone_tab},
    {N_("View"), draw_view_tab, false},
    {N_("Look"), draw_look_tab, false},
    {N_("Swing"), draw_swing_tab},
    {N_("Compare"), draw_compare_tab},
    {N_("IK"), draw_ik_tab},
    {N_("Doctor"), draw_doctor_tab},
});
static_assert(kTabPages.size() == kTabWords.size());

void paint_error_dot() {
  ImGui::GetWindowDrawList()->AddCircleFilled(
      {ImGui::GetItemRectMax().x - em(0.4f), ImGui::GetItemRectMin().y + em(0.4f)}, em(0.2f), kErrorColour);
}

void draw_tab_strip(App& app) {
  constexpr auto kFirstRow = static_cast<size_t>(Tab::kSwing);
  const float gap = em(0.15f);
  const float room = ImGui::GetContentRegionAvail().x + gap;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, em(0.1f)});
  for (size_t index = 0; index < kTabPages.size(); ++index) {
    const auto tab = static_cast<Tab>(index);
    const float width =
        room / static_cast<float>(index < kFirstRow ? kFirstRow : kTabPages.size() - kFirstRow) - gap;
    if (index != 0 && index != kFirstRow) ImGui::SameLine();
    ImGui::PushStyleColor(
        ImGuiCol_Button,
        ImGui::GetColorU32(tab == app.preferences.tab ? ImGuiCol_TabActive : ImGuiCol_MenuBarBg));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, ImGui::GetColorU32(ImGuiCol_TabHovered));
    if (button(kTabPages[index].title, {width, 0})) app.later([&app, tab] { app.preferences.tab = tab; });
    name_item(kTabWords[index]);
    ImGui::PopStyleColor(2);
    const Findings& findings = app.studies.doctor.findings();
    if (tab == Tab::kDoctor && !findings.empty() && findings.front().severity == Severity::kError)
      paint_error_dot();
  }
  ImGui::PopStyleVar(2);
  ImGui::Spacing();
}

}  // namespace

void draw_side_panel(App& app, const Rect& place) {
  if (app.tests_ik()) app.window.reveals_selection = false;
  if (app.window.reveals_selection && app.preferences.tab != Tab::kSwing) app.preferences.tab = Tab::kBones;
  begin_panel("side", place);
  draw_tab_strip(app);
  const TabPage& page = kTabPages[static_cast<size_t>(app.preferences.tab)];
  ImGui::BeginChild(page.title);
  page.needs_model && !app.editor.selected_entry() ? faint_text(tr("Open a model first.")) : page.draw(app);
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace odori
