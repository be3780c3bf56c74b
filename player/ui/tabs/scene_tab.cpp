#include "formats/archive/readmes.h"
#include "player/project/edits.h"
#include "player/project/timing.h"
#include "player/ui/app/actions.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/setting_widgets.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// A click on one opens a field for its own start.
void draw_motions(const MotionList& motions, std::optional<size_t> entry, App& app) {
  const ModelId id = entry ? app.editor.project().models[*entry].id : ModelId::kNoModel;
  for (const auto& motion : motions) {
    ImGui::PushID(motion.file().get());
    bool& is_open = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("open"));
    const RowClicks clicks = removable_row(app.text.labels.motions.at(motion.file().get()), is_open);
    if (clicks.is_chosen && entry) app.editor.selection = {*entry};
    if (clicks.is_removed) remove_motion(app.editor.edit(), id, motion);
    is_open = is_open != clicks.is_chosen;
    if (is_open || motion.start() != dance_start(app.editor.project())) {
      lead_with("Starts at", 0, em(6));
      if (int start = motion.start(); edit_frame_number("##start", start))
        set_motion_start(app.editor.edit(), id, motion, start);
    }
    ImGui::PopID();
  }
}

void draw_project(App& app) {
  const Project& project = app.editor.project();
  heading("Models");
  if (project.models.empty()) faint_text(tr("None yet."));
  for (size_t entry = 0; entry < project.models.size(); ++entry) {
    ImGui::PushID(static_cast<int>(entry));
    const bool selected = app.editor.selection.entry == entry;
    const RowClicks clicks = removable_row(app.text.labels.models[entry].model, selected);
    if (clicks.is_chosen) app.editor.selection = {entry};
    if (clicks.is_removed)
      app.later([&app, id = project.models[entry].id] { remove_model(app.editor.edit(), id); });
    ImGui::Indent();
    // A project may have dozens of accessories, whose keys would double the list.
    if (selected || is_dancer(project.models[entry]) || project.models.size() < 6)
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

  draw_timing_section(app);

  heading("Motion");
  SceneSettings& settings = editor.edit().settings;
  draw_physics_choice(settings, em(6));
  ImGui::SameLine();
  edit_settings(std::tuple(kSolveIkSetting), settings.ik);
  if (editor.selected_entry()) {
    draw_model_section(app);
    draw_hand_pose_note(app);
    draw_model_facts(*editor.selected_entry(), app);
  }
  draw_warnings(app);
}

}  // namespace odori
