#include "player/ui/actions.h"
#include "player/ui/panels.h"
#include "player/ui/widgets.h"

namespace odori {

void draw_quit_dialog(UiState& ui) {
  const std::vector<Role>& roles = ui.session.cast().roles;
  const auto unsaved = std::ranges::find_if(roles, &Role::has_unsaved_jiggle);
  if (unsaved == roles.end()) {
    ui.quit = ui.quit || std::exchange(ui.asks_before_quitting, false);
    return;
  }
  const auto role = static_cast<size_t>(unsaved - roles.begin());
  // Asked a second time, it goes.
  if (ui.quit && !ui.asks_before_quitting) {
    ui.quit = false;
    ui.asks_before_quitting = true;
    ui.browser.close();
    ui.help_open = false;
  }
  if (ui.browser.is_open() ||
      !begin_dialog("Save the swing settings?", ui.asks_before_quitting, {em(24), em(8)}))
    return;
  wrapped_text("Those of " + ui.labels.roles[role].file + " have changed.");
  ImGui::SetCursorPosY(ImGui::GetContentRegionMax().y - ImGui::GetFrameHeight());
  if (ImGui::Button("Save")) {
    ui.session.select({role});
    save_swing_settings(ui);
  }
  ImGui::SameLine();
  if (ImGui::Button("Quit without saving")) ui.quit = true;
  ImGui::SameLine();
  if (ImGui::Button("Cancel")) ui.asks_before_quitting = false;
  ImGui::EndPopup();
}

}  // namespace odori
