#include "player/project/edits.h"
#include "player/ui/app/actions.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/setting_widgets.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// One row, with a cross at its end. Returns true if the cross was clicked.
template <typename OnClick>
bool removable_row(const Label& label, bool selected, OnClick on_click) {
  ImGui::PushID(&label);
  if (selectable_label(label, selected, em(1.8f))) on_click();
  ImGui::SameLine();
  const bool removed = ImGui::SmallButton("\u00D7");
  name_item("remove " + label.name);
  tooltip("Take out of the scene");
  ImGui::PopID();
  return removed;
}

void draw_motions(const MotionList& motions, std::optional<size_t> entry, App& app) {
  const auto select_entry = [&] {
    if (entry) app.editor.selection = {*entry};
  };
  for (const auto& motion : motions) {
    if (removable_row(app.text.labels.motions.at(motion.file().get()), false, select_entry))
      remove_motion(app.editor.edit(), entry ? app.editor.project().models[*entry].id : ModelId::kNoModel,
                    motion);
  }
}

void draw_project(App& app) {
  const Project& project = app.editor.project();
  heading("Models");
  if (project.models.empty()) faint_text(tr("None yet."));
  for (size_t entry = 0; entry < project.models.size(); ++entry) {
    ImGui::PushID(static_cast<int>(entry));
    const bool selected = app.editor.selection.entry == entry;
    if (removable_row(app.text.labels.models[entry].model, selected, [&] { app.editor.selection = {entry}; }))
      app.later([&app, id = project.models[entry].id] { remove_model(app.editor.edit(), id); });
    ImGui::Indent();
    draw_motions(project.models[entry].motions, entry, app);
    ImGui::Unindent();
    ImGui::PopID();
  }
  if (!project.waiting_motions.empty()) heading("Waiting for a model");
  draw_motions(project.waiting_motions, std::nullopt, app);
  if (!project.view_motions.empty()) heading("Camera and light");
  ImGui::PushID("view");
  draw_motions(project.view_motions, std::nullopt, app);
  ImGui::PopID();
}

void draw_sound(App& app) {
  Soundtrack& sound = app.editor.edit().sound;
  if (!sound.asset) return;
  heading("Sound");
  if (removable_row({file_label(sound.asset->path)}, false, [] {})) sound = {};
  if (!app.sound.problem().empty()) warning_text(app.sound.problem());
  lead_with("Volume");
  ImGui::SliderFloat("##volume", &app.preferences.volume, 0, 1, "%.2f", ImGuiSliderFlags_AlwaysClamp);
  lead_with("Delay");
  if (Seconds delay = sound.offset; ImGui::InputDouble("##delay", &delay, 0.01, 0.1, tr("%.2f s")))
    set_delay(sound, delay);
  tooltip("More starts the sound later. Change it while you listen");
}

void draw_warnings(const App& app) {
  const size_t count = app.text.swing_warnings.size() + app.text.warnings.size();
  if (count == 0) return;
  ImGui::Spacing();
  ImGui::TextColored(ImColor(kWarningColour), tr("Warnings (%zu)"), count);
  for (const Warnings* warnings : {&app.text.swing_warnings, &app.text.warnings}) {
    for (const std::string& warning : *warnings) {
      faint_text(warning);
      ImGui::Separator();
    }
  }
}

void draw_model_facts(const ModelEntry& entry, App& app) {
  const Model& model = entry.prepared->model();
  ImGui::Spacing();
  if (!section_header("About this model")) return;
  wrapped_text(file_label(entry.prepared->asset->path));
  ImGui::TextDisabled(tr("%zu vertices, %zu materials"), model.vertices.size(), model.materials.size());
  ImGui::TextDisabled(tr("%zu bones, %zu IK chains"), model.bones.size(), model.ik_chains.size());
  ImGui::TextDisabled(tr("%zu rigid bodies, %zu joints"), model.bodies.size(), model.joints.size());
  if (button("Readme and terms...")) app.dialogs.readme.show(entry);
}

}  // namespace

void draw_physics_choice(SceneSettings& settings, float width) {
  constexpr std::array kTitles{N_("Off"), N_("Auto"), N_("Bullet"), N_("Verlet"), N_("Both")};
  constexpr int kBoth = 4;
  int choice = settings.compares ? kBoth : static_cast<int>(settings.physics);
  ImGui::SetNextItemWidth(width);
  if (choose_from("Swing", choice, kTitles)) {
    settings.compares = choice == kBoth;
    if (!settings.compares) settings.physics = static_cast<Physics>(choice);
  }
  tooltip(
      "What swings hair and cloth. Auto is Bullet where the model has rigid bodies, and Verlet elsewhere");
}

void draw_scene_tab(App& app) {
  Editor& editor = app.editor;
  draw_project(app);
  ImGui::Spacing();
  if (button("Open...")) ask_for_files(NewDancers::kReplace, app);
  tooltip("A model takes the place of the selected one");
  ImGui::SameLine();
  if (button("+ Dancer")) ask_for_files(NewDancers::kJoin, app);
  ImGui::SameLine();
  if (button("+ Stage or prop")) ask_for_files(NewDancers::kTakeForScenery, app);

  draw_sound(app);

  heading("Motion");
  SceneSettings& settings = editor.edit().settings;
  draw_physics_choice(settings, em(6));
  ImGui::SameLine();
  edit_settings(std::tuple(kSolveIkSetting), settings.ik);
  if (editor.selected_entry()) {
    draw_model_section(app);
    draw_model_facts(*editor.selected_entry(), app);
  }
  draw_warnings(app);
}

}  // namespace odori
