#include "player/ui/app/menu_bar.h"

#include "base/files/file_io.h"
#include "player/ui/app/actions.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void action_item(Action action, App& app, bool enabled = true) {
  const Shortcut& shortcut = shortcut_of(action);
  if (menu_item(shortcut.title, tr(shortcut.keys), enabled))
    app.later([action, &app] { perform(action, app); });
}

void action_items(Action first, Action last, App& app) {
  for (const Shortcut& shortcut : shortcuts()) {
    if (shortcut.action >= first && shortcut.action <= last) action_item(shortcut.action, app);
  }
}

template <typename DrawItems>
void menu(const char* title, DrawItems draw_items) {
  if (!begin_menu(title)) return;
  draw_items();
  ImGui::EndMenu();
}

void recent_items(App& app) {
  const std::filesystem::path last = app.files.recovery.last_scene();
  if (menu_item("The last scene", "", time_of_writing(last).has_value())) open_files({{last}}, app);
  tooltip("All that was open when odori was last closed, saved or not");
  if (!app.preferences.recent_files.empty()) ImGui::Separator();
  for (const std::filesystem::path& path : app.preferences.recent_files) {
    ImGui::PushID(&path);
    if (selectable_label({file_label(path), file_label(path.parent_path())}, false,
                         ImGui::GetContentRegionAvail().x - em(22))) {
      open_files({{path}}, app);
      ImGui::CloseCurrentPopup();
    }
    ImGui::PopID();
  }
}

void file_items(App& app) {
  const auto keys_for = [&](std::optional<SettingsKind> kind) {
    return kind == settings_in_view(app) ? shortcut_of(Action::kSave).keys : "";
  };
  const ModelEntry* entry = app.editor.selected_entry();
  if (menu_item("New scene")) start_new_scene(app);
  action_item(Action::kOpen, app);
  menu(N_("Open recent"), [&] { recent_items(app); });
  if (menu_item("Add a dancer...")) ask_for_files(NewDancers::kJoin, app);
  if (menu_item("Add a stage or prop...")) ask_for_files(NewDancers::kTakeForScenery, app);
  ImGui::Separator();
  if (menu_item("Save scene", keys_for(std::nullopt))) save_open_scene(app);
  if (menu_item("Save scene as...")) save_open_scene_as(app);
  for (const auto& [kind, title] : {std::pair(SettingsKind::kSwing, N_("Save swing settings")),
                                    {SettingsKind::kIk, N_("Save IK settings")}}) {
    if (menu_item(title, keys_for(kind), entry)) save_settings(*entry, kind, app);
  }
  ImGui::Separator();
  if (menu_item("Export a video...", "", entry)) app.dialogs.exporting.show(app.editor);
  action_item(Action::kSavePicture, app);
  if (menu_item("Save pose...", "", entry)) ask_to_save_pose(app);
  if (menu_item("Bake to VMD...", "", entry && !entry->motions.empty())) app.dialogs.baking.show(app.editor);
  if (menu_item("Save as PMX...", "", entry)) app.dialogs.mending.show(app);
  ImGui::Separator();
  action_item(Action::kQuit, app);
}

}  // namespace

float draw_menu_bar(App& app) {
  if (!ImGui::BeginMainMenuBar()) return 0;
  menu(N_("File"), [&] { file_items(app); });
  menu(N_("Edit"), [&] {
    action_item(Action::kUndo, app, app.editor.can_undo());
    action_item(Action::kRedo, app, app.editor.can_redo());
  });
  menu(N_("Play"), [&] {
    action_items(Action::kPlayOrPause, Action::kLoopEnd, app);
    ImGui::Separator();
    action_item(Action::kCompare, app);
    for (const Action action : {Action::kPreviousMarker, Action::kNextMarker})
      action_item(action, app, app.studies.compare.comparison() || app.tests_ik());
  });
  menu(N_("View"), [&] {
    action_items(Action::kViewFront, Action::kFrameDancer, app);
    ImGui::Separator();
    action_items(Action::kNextModel, Action::kTiming, app);
  });
  menu(N_("Help"), [&] { action_item(Action::kHelp, app); });
  const float height = ImGui::GetWindowHeight();
  ImGui::EndMainMenuBar();
  return height;
}

}  // namespace odori
