#include "player/ui/app/actions.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/app/panels.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// Carried out once the list has been drawn, as it changes the list.
struct Removal {
  std::optional<size_t> entry;
  std::optional<MotionSource> motion;
};

// One row, with a cross at its end. Returns true if the cross was clicked.
template <typename OnClick>
bool removable_row(const Label& label, bool selected, OnClick on_click) {
  ImGui::PushID(&label);
  if (selectable_label(label, selected, em(1.8f))) on_click();
  ImGui::SameLine();
  const bool removed = ImGui::SmallButton("\u00D7");
  tooltip("Take out of the scene");
  ImGui::PopID();
  return removed;
}

void draw_motions(const MotionList& motions, std::optional<size_t> entry, UiState& ui, Removal& removal) {
  const auto select_entry = [&] {
    if (entry) ui.session.select({*entry});
  };
  for (const auto& motion : motions) {
    if (removable_row(ui.labels.motions.at(motion.file().get()), false, select_entry))
      removal = {entry, motion};
  }
}

void draw_project(UiState& ui, Removal& removal) {
  const Project& project = ui.session.project();
  heading("Models");
  if (project.models.empty()) faint_text(tr("None yet."));
  for (size_t entry = 0; entry < project.models.size(); ++entry) {
    ImGui::PushID(static_cast<int>(entry));
    const bool selected = ui.session.selection().entry == entry;
    if (removable_row(ui.labels.models[entry].model, selected, [&] { ui.session.select({entry}); }))
      removal = {entry};
    ImGui::Indent();
    draw_motions(project.models[entry].motions, entry, ui, removal);
    ImGui::Unindent();
    ImGui::PopID();
  }
  if (!project.waiting_motions.empty()) heading("Waiting for a model");
  draw_motions(project.waiting_motions, std::nullopt, ui, removal);
  if (!project.view_motions.empty()) heading("Camera and light");
  ImGui::PushID("view");
  draw_motions(project.view_motions, std::nullopt, ui, removal);
  ImGui::PopID();
}

void draw_sound(UiState& ui) {
  Soundtrack sound = ui.session.project().sound;
  if (!sound.asset) return;
  heading("Sound");
  if (removable_row({file_label(sound.asset->path)}, false, [] {})) sound = {};
  if (!ui.sound.problem().empty()) warning_text(tr_message(ui.sound.problem()));
  lead_with("Volume");
  ImGui::SliderFloat("##volume", &ui.preferences.volume, 0, 1, "%.2f", ImGuiSliderFlags_AlwaysClamp);
  lead_with("Delay");
  ImGui::InputDouble("##delay", &sound.offset, 0.01, 0.1, tr("%.2f s"));
  tooltip("More starts the sound later. Change it while you listen");
  sound.offset =
      std::isfinite(sound.offset) ? std::clamp<Seconds>(sound.offset, -kLongestDelay, kLongestDelay) : 0;
  ui.session.set_sound(sound);
}

void draw_warnings(const UiState& ui) {
  const size_t count = ui.swing_warnings.size() + ui.warnings.size();
  if (count == 0) return;
  ImGui::Spacing();
  ImGui::TextColored(ImColor(kWarningColour), tr("Warnings (%zu)"), count);
  for (const Warnings* warnings : {&ui.swing_warnings, &ui.warnings}) {
    for (const std::string& warning : *warnings) {
      faint_text(tr_message(warning));
      ImGui::Separator();
    }
  }
}

void draw_model_facts(const ModelEntry& entry, UiState& ui) {
  const Model& model = entry.prepared->model();
  ImGui::Spacing();
  if (!ImGui::CollapsingHeader(tr_label("About this model"))) return;
  wrapped_text(file_label(entry.prepared->asset->path));
  ImGui::TextDisabled(tr("%zu vertices, %zu materials"), model.vertices.size(), model.materials.size());
  ImGui::TextDisabled(tr("%zu bones, %zu IK chains"), model.bones.size(), model.ik_chains.size());
  ImGui::TextDisabled(tr("%zu rigid bodies, %zu joints"), model.bodies.size(), model.joints.size());
  if (ImGui::Button(tr_label("Readme and terms..."))) show_readmes(entry, ui);
}

}  // namespace

void draw_physics_choice(SceneSettings& settings, float width) {
  constexpr std::array kTitles{"Off", "Auto", "Bullet", "Verlet", "Both"};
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

void draw_scene_tab(UiState& ui) {
  Session& session = ui.session;
  Removal removal;
  draw_project(ui, removal);
  ImGui::Spacing();
  if (ImGui::Button(tr_label("Open..."))) perform(Action::kOpen, ui);
  tooltip("A model takes the place of the selected one");
  ImGui::SameLine();
  if (ImGui::Button(tr_label("+ Dancer"))) ask_for_files(NewDancers::kJoin, ui);
  ImGui::SameLine();
  if (ImGui::Button(tr_label("+ Stage or prop"))) ask_for_files(NewDancers::kTakeForScenery, ui);

  draw_sound(ui);

  heading("Motion");
  SceneSettings settings = session.settings();
  draw_physics_choice(settings, em(6));
  ImGui::SameLine();
  ImGui::Checkbox(tr_label("Solve IK"), &settings.ik.on);
  tooltip("Switch this off if a motion-captured dance leaves the feet behind");

  if (session.selected_entry()) {
    draw_placement(ui);
    draw_model_facts(*session.selected_entry(), ui);
  }
  draw_warnings(ui);

  session.set_settings(settings);
  if (removal.motion) {
    session.remove_motion(removal.entry, *removal.motion);
  } else if (removal.entry) {
    session.remove_entry(*removal.entry);
  }
}

}  // namespace odori
