#include "base/files/file_io.h"
#include "player/ui/app/actions.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/app/panels.h"
#include "player/ui/widgets/widgets.h"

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

template <typename DrawItems>
void menu(const char* title, DrawItems draw_items) {
  if (!ImGui::BeginMenu(tr_label(title))) return;
  draw_items();
  ImGui::EndMenu();
}

void recent_items(UiState& ui) {
  const std::filesystem::path last = ui.recovery.last_scene();
  if (ImGui::MenuItem(tr_label("The last scene"), "", false, time_of_writing(last).has_value()))
    open_files({{last}}, ui);
  tooltip("All that was open when odori was last closed, saved or not");
  if (!ui.preferences.recent_files.empty()) ImGui::Separator();
  for (const std::filesystem::path& path : ui.preferences.recent_files) {
    ImGui::PushID(&path);
    if (selectable_label({file_label(path), file_label(path.parent_path())}, false,
                         ImGui::GetContentRegionAvail().x - em(22))) {
      open_files({{path}}, ui);
      ImGui::CloseCurrentPopup();
    }
    ImGui::PopID();
  }
}

void file_items(UiState& ui) {
  const auto keys_for = [&](std::optional<SettingsKind> kind) {
    return kind == settings_in_view(ui) ? shortcut_of(Action::kSave).keys : "";
  };
  const ModelEntry* entry = ui.session.selected_entry();
  menu_item(Action::kOpen, ui);
  menu("Open recent", [&] { recent_items(ui); });
  if (ImGui::MenuItem(tr_label("Add a dancer..."))) ask_for_files(NewDancers::kJoin, ui);
  if (ImGui::MenuItem(tr_label("Add a stage or prop..."))) ask_for_files(NewDancers::kTakeForScenery, ui);
  ImGui::Separator();
  if (ImGui::MenuItem(tr_label("Save scene"), keys_for(std::nullopt))) save_open_scene(ui);
  if (ImGui::MenuItem(tr_label("Save scene as..."))) save_open_scene_as(ui);
  for (const SettingsNames& names : kSettingsKinds) {
    if (ImGui::MenuItem(tr_format("Save {}", tr(names.title)).c_str(), keys_for(names.kind), false, entry))
      save_settings(*entry, names.kind, ui);
  }
  ImGui::Separator();
  if (ImGui::MenuItem(tr_label("Export a video..."), "", false, entry)) ui.exporter.show(ui);
  menu_item(Action::kSavePicture, ui);
  if (ImGui::MenuItem(tr_label("Save pose..."), "", false, entry)) ask_to_save_pose(ui);
  if (ImGui::MenuItem(tr_label("Bake to VMD..."), "", false, entry && !entry->motions.empty()))
    open_bake_dialog(ui);
  ImGui::Separator();
  menu_item(Action::kQuit, ui);
}

}  // namespace

float draw_menu_bar(UiState& ui) {
  if (!ImGui::BeginMainMenuBar()) return 0;
  menu("File", [&] { file_items(ui); });
  menu("Edit", [&] {
    menu_item(Action::kUndo, ui, ui.session.can_undo());
    menu_item(Action::kRedo, ui, ui.session.can_redo());
  });
  menu("Play", [&] {
    menu_items(Action::kPlayOrPause, Action::kLoopEnd, ui);
    ImGui::Separator();
    menu_item(Action::kCompare, ui);
    for (const Action action : {Action::kPreviousMarker, Action::kNextMarker})
      menu_item(action, ui, ui.compare_task.comparison() || ui.tests_ik());
  });
  menu("View", [&] {
    menu_items(Action::kViewFront, Action::kFrameDancer, ui);
    ImGui::Separator();
    menu_items(Action::kNextModel, Action::kTiming, ui);
  });
  menu("Help", [&] { menu_item(Action::kHelp, ui); });
  const float height = ImGui::GetWindowHeight();
  ImGui::EndMainMenuBar();
  return height;
}

}  // namespace odori
