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
    {N_("Face and fixes"), draw_fix_tab},
    {N_("Morphs"), draw_morph_tab},
    {N_("Bones"), draw_bone_tab},
    {N_("Fit"), draw_fit_tab},
    {N_("Camera"), draw_camera_tab, false},
    {N_("Effects"), draw_look_tab, false},
    {N_("View"), draw_view_tab, false},
    {N_("Swing"), draw_swing_tab},
    {N_("Compare"), draw_compare_tab},
    {N_("Chains"), draw_ik_tab},
    {N_("Doctor"), draw_doctor_tab},
});
static_assert(kTabPages.size() == kTabWords.size());

// The tabs of one job.
struct Workspace {
  const char* title;
  Tab first;
  Tab last;

  bool holds(Tab tab) const { return tab >= first && tab <= last; }
};

// Making a video comes first. The last two are for testing.
constexpr auto kWorkspaces = std::to_array<Workspace>({{N_("Scene"), Tab::kScene, Tab::kScene},
                                                       {N_("Pose"), Tab::kFixes, Tab::kFit},
                                                       {N_("Camera"), Tab::kCamera, Tab::kCamera},
                                                       {N_("Look"), Tab::kLook, Tab::kView},
                                                       {N_("Physics"), Tab::kSwing, Tab::kCompare},
                                                       {N_("IK"), Tab::kIk, Tab::kDoctor}});

// `spare` is its width beyond that of its title.
void tab_button(const char* title, const Workspace& tabs, ImGuiCol chosen_colour, float spare, App& app) {
  ImGui::PushStyleColor(
      ImGuiCol_Button,
      ImGui::GetColorU32(tabs.holds(app.preferences.tab) ? chosen_colour : ImGuiCol_MenuBarBg));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, ImGui::GetColorU32(ImGuiCol_TabHovered));
  ImGui::PushID(chosen_colour);
  if (button(title, {ImGui::CalcTextSize(tr(title)).x + spare, 0}))
    app.later([&app, tab = tabs.first] { app.preferences.tab = tab; });
  name_item(kTabWords[static_cast<size_t>(tabs.first)]);
  ImGui::PopID();
  ImGui::PopStyleColor(2);
  const Findings& findings = app.studies.doctor.findings();
  if (tabs.holds(Tab::kDoctor) && !findings.empty() && findings.front().severity == Severity::kError)
    ImGui::GetWindowDrawList()->AddCircleFilled(
        {ImGui::GetItemRectMax().x - em(0.3f), ImGui::GetItemRectMin().y + em(0.3f)}, em(0.2f), kErrorColour);
}

// They share the room that their titles leave.
void draw_tab_row(std::span<const Workspace> row, ImGuiCol chosen_colour, App& app) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float divide = row.size() == kWorkspaces.size() ? em(0.5f) : 0;
  float room = ImGui::GetContentRegionAvail().x + gap - divide;
  for (const Workspace& tabs : row) room -= ImGui::CalcTextSize(tr(tabs.title)).x + gap;
  for (const Workspace& tabs : row) {
    if (&tabs != row.data()) ImGui::SameLine(0, gap + (tabs.first == Tab::kSwing ? divide : 0));
    tab_button(tabs.title, tabs, chosen_colour, room / static_cast<float>(row.size()), app);
  }
}

void draw_tab_strip(App& app) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.15f), em(0.15f)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, em(0.1f)});
  draw_tab_row(kWorkspaces, ImGuiCol_TabActive, app);
  const Workspace& open = *std::ranges::find_if(
      kWorkspaces, [&](const Workspace& tabs) { return tabs.holds(app.preferences.tab); });
  std::array<Workspace, kTabPages.size()> pages{};
  size_t count = 0;
  for (auto index = static_cast<size_t>(open.first); index <= static_cast<size_t>(open.last); ++index)
    pages[count++] = {kTabPages[index].title, static_cast<Tab>(index), static_cast<Tab>(index)};
  if (count > 1) draw_tab_row(std::span(pages).first(count), ImGuiCol_HeaderHovered, app);
  ImGui::PopStyleVar(2);
  ImGui::Spacing();
}

}  // namespace

void draw_side_panel(App& app, const Rect& place) {
  if (app.tests_ik() || app.shows(Tab::kFixes)) app.window.reveals_selection = false;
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
