#include "player/ui/actions.h"
#include "player/ui/panels.h"
#include "player/ui/widgets.h"

namespace odori {
namespace {

void menu_item(Action action, UiState& ui, bool enabled = true) {
  const Shortcut& shortcut = shortcut_of(action);
  if (ImGui::MenuItem(tr_label(shortcut.title), tr(shortcut.keys), false, enabled)) perform(action, ui);
}

void menu_items(Action first, Action last, UiState& ui) {
  for (const Shortcut& shortcut : shortcuts()) {
    if (shortcut.action >= first && shortcut.action <= last) menu_item(shortcut.action, ui);
  }
}

void save_items(UiState& ui) {
  const auto keys_for = [&](std::optional<SettingsKind> kind) {
    return kind == settings_in_view(ui) ? shortcut_of(Action::kSave).keys : "";
  };
  const Role* role = ui.session.selected_role();
  if (ImGui::MenuItem(tr_label("Save picture..."), keys_for(std::nullopt)))
    ui.browser.show(FileBrowser::Purpose::kSavePicture);
  if (ImGui::MenuItem(tr_label("Export a video..."), "", false, role)) ui.exporter.show(ui);
  if (ImGui::MenuItem(tr_label("Save pose..."), "", false, role))
    ui.browser.show(FileBrowser::Purpose::kSavePose);
  if (ImGui::MenuItem(tr_label("Bake to VMD..."), "", false, role && !role->motions.empty()))
    open_bake_dialog(ui);
  for (const SettingsNames& names : kSettingsKinds) {
    if (ImGui::MenuItem(tr_format("Save {}", tr(names.title)).c_str(), keys_for(names.kind), false, role))
      save_settings(*role, names.kind, ui);
  }
}

template <typename DrawItems>
void menu(const char* title, DrawItems draw_items) {
  if (!ImGui::BeginMenu(tr_label(title))) return;
  draw_items();
  ImGui::EndMenu();
}

}  // namespace

float draw_menu_bar(UiState& ui) {
  if (!ImGui::BeginMainMenuBar()) return 0;
  menu("File", [&] {
    menu_item(Action::kOpen, ui);
    if (ImGui::MenuItem(tr_label("Add a dancer..."))) ui.browser.show(FileBrowser::Purpose::kAddDancer);
    save_items(ui);
    ImGui::Separator();
    menu_item(Action::kQuit, ui);
  });
  menu("Edit", [&] {
    menu_item(Action::kUndo, ui, ui.session.can_undo());
    menu_item(Action::kRedo, ui, ui.session.can_redo());
  });
  menu("Play", [&] {
    menu_items(Action::kPlayOrPause, Action::kLoopEnd, ui);
    ImGui::Separator();
    menu_item(Action::kCompare, ui);
    for (const Action action : {Action::kPreviousMarker, Action::kNextMarker})
      menu_item(action, ui, ui.analyst.comparison() || ui.tests_ik());
  });
  menu("View", [&] {
    menu_items(Action::kViewFront, Action::kFrameDancer, ui);
    ImGui::Separator();
    menu_items(Action::kNextModel, Action::kHidePanels, ui);
  });
  menu("Help", [&] { menu_item(Action::kHelp, ui); });
  const float height = ImGui::GetWindowHeight();
  ImGui::EndMainMenuBar();
  return height;
}

}  // namespace odori
