#include "player/ui/dialogs/help.h"

#include "player/ui/app/actions.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void help_row(const char* what, const char* how) {
  const float left = ImGui::GetCursorPosX();
  plain_text(tr(what));
  ImGui::SameLine();
  ImGui::SetCursorPosX(left + em(10));
  ImGui::TextDisabled("%s", tr(how));
}

void help_section(const char* title, Action first, Action last) {
  heading(title);
  for (const Shortcut& shortcut : shortcuts()) {
    if (shortcut.action >= first && shortcut.action <= last) help_row(shortcut.title, shortcut.keys);
  }
}

}  // namespace

void HelpDialog::draw() {
  if (!begin_dialog("Keys and mouse", is_open, {em(44), em(31)})) return;
  const int columns = ImGui::GetContentRegionAvail().x > em(40) ? 2 : 1;
  if (ImGui::BeginTable("columns", columns, ImGuiTableFlags_SizingStretchProp)) {
    ImGui::TableNextColumn();
    help_section(N_("Playing"), Action::kPlayOrPause, Action::kNextMarker);
    help_section(N_("Files"), Action::kOpen, Action::kQuit);
    ImGui::TableNextColumn();
    heading("Mouse");
    help_row(N_("Orbit"), N_("Right drag"));
    help_row(N_("Pan"), N_("Middle or Shift+right drag"));
    help_row(N_("Zoom"), N_("Wheel or Ctrl+right drag"));
    help_row(N_("Select"), N_("Click a bone or body"));
    help_row(N_("Pose"), N_("Drag a goal, arrow or ring"));
    help_section(N_("Looking"), Action::kViewFront, Action::kHelp);
    ImGui::EndTable();
  }
  ImGui::EndPopup();
}

}  // namespace odori
