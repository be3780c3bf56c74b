#include "physics/settings/edits.h"
#include "player/project/edits.h"
#include "player/runtime/part_use.h"
#include "player/ui/tabs/swing/swing_editor.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

constexpr std::array kSolverTitles{N_("Auto"), N_("Bullet"), N_("Verlet"), N_("Neither")};

void draw_part_list(SwingEdit& edit, const PartUse& use) {
  const auto rows = static_cast<float>(std::min<size_t>(edit.draft.parts.size(), 5));
  ImGui::BeginChild(
      "parts",
      {0,
       (rows + (edit.draft.parts.size() > 5 ? 0.4f : 0)) * ImGui::GetTextLineHeightWithSpacing() + em(0.9f)},
      true);
  const bool reveals = std::exchange(edit.view.part_is_new, false) || edit.app.window.reveals_selection;
  for (PartIndex part = 0; part < count_of(edit.draft.parts); ++part) {
    ImGui::PushID(part);
    const size_t bones = edit.view.bones_by_part[part].size();
    const char* solver =
        tr(use.shown[part] == PartSolver::kNeither ? N_("still")
                                                   : kSolverTitles[static_cast<size_t>(use.shown[part])]);
    const std::string gloss =
        bones == 1 ? tr_format("1 bone, {}", solver) : tr_format("{} bones, {}", bones, solver);
    if (selectable_label({part_title(edit.draft.parts[part].name), gloss}, part == edit.view.part)) {
      edit.view.part = part;
      edit.selection = {edit.selection.entry};
    }
    if (part == edit.view.part && reveals) ImGui::SetScrollHereY();
    ImGui::PopID();
  }
  ImGui::EndChild();
}

void draw_part_choices(SwingEdit& edit, const PartUse& use, SceneSettings& settings,
                       std::optional<Physics>& own_physics) {
  Part& part = edit.draft.parts[edit.view.part];
  ImGui::SetNextItemWidth(em(5.6f));
  choose_from("##solver", part.solver, kSolverTitles);
  tooltip("Which solver swings this part when the scene's is Auto. Neither always holds");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  const BoneIndex chosen = edit.has_swinging_selection() ? edit.selection.bone : kNone;
  if (const auto bone = choose_bone("##bone", chosen, edit.view.bones_by_part[edit.view.part],
                                    edit.labels.bones, N_("The whole part")))
    edit.selection = {edit.selection.entry, *bone};

  if (use.by_verlet[edit.view.part]) return;
  if (chosen != kNone && edit.view.drivers[chosen] == kNone)
    faint_text(tr("This bone has no rigid body for Bullet to swing."));
  ImGui::AlignTextToFramePadding();
  ImGui::TextColored(ImColor(kWarningColour), tr("The sliders are for Verlet."));
  ImGui::SameLine();
  if (button("Use it")) swing_with_verlet(part, settings, own_physics);
}

void draw_presets(SwingEdit& edit) {
  constexpr std::array kKinds{N_("Hair"), N_("Skirt"), N_("Ribbon"), N_("Tail")};
  for (size_t kind = 0; kind < kKinds.size(); ++kind) {
    if (button(kKinds[kind]))
      apply_preset(edit.view.chains, edit.skin().unit, edit.view.part, static_cast<PartKind>(kind),
                   edit.draft);
    tooltip("Give the whole part the usual values for this");
    ImGui::SameLine(0, em(0.2f));
  }
  if (button("Reset")) restore_part(edit.entry.swing_document->defaults(), edit.view.part, edit.draft);
  tooltip("Give the whole part the values that were worked out from the model");
}

void draw_tuning(App& app) {
  if (const std::optional<float> share = app.studies.tuning.share_done()) {
    ImGui::ProgressBar(*share, {-em(4.6f), 0});
    ImGui::SameLine();
    if (button("Cancel")) app.studies.tuning.cancel();
  } else {
    if (button("Tune Verlet for looks", {-FLT_MIN, 0}))
      app.studies.tuning.start(app.editor, TuningGoal::kLooks);
    tooltip("Searches this dance for the settings that clip least, for all parts. It can be undone");
    if (button("Tune Verlet to follow Bullet", {-FLT_MIN, 0}))
      app.studies.tuning.start(app.editor, TuningGoal::kBullet);
    tooltip("Searches on 30 seconds of this dance, for all parts. It can be undone");
  }
  if (!app.studies.tuning.outcome().empty()) faint_text(app.studies.tuning.outcome());
}

void draw_hand_controls(App& app, const ModelEntry& entry) {
  faint_text(tr("Drag the handles at the model's feet, or these numbers."));
  draw_placement(app.editor);
  if (button("Put back")) place_model(app.editor.edit(), entry.id, {});
  checkbox("Keep swinging while paused", app.editor.live.swings_while_paused);
}

void section(const char* title, bool bring_forward, void (*draw)(SwingEdit&), SwingEdit& edit) {
  if (bring_forward) ImGui::SetNextItemOpen(true);
  const bool open = section_header(title);
  if (bring_forward) ImGui::SetScrollHereY(0.1f);
  if (!open) return;
  ImGui::PushID(title);
  draw(edit);
  ImGui::PopID();
}

}  // namespace

void draw_swing_tab(App& app) {
  Editor& editor = app.editor;
  draw_settings_row(app, SettingsKind::kSwing);
  const ModelEntry& entry = *editor.selected_entry();

  SwingEdit edit{app,
                 entry,
                 app.text.labels.models[editor.selection.entry],
                 app.studies.swing,
                 editor.selection,
                 *entry.swing_settings};
  SceneSettings& settings = editor.edit().settings;
  std::optional<Physics>& own_physics = editor.edit_model().physics;

  draw_physics_choice(settings, em(6));
  ImGui::SameLine();
  checkbox("Show rig", app.overlays.swing);
  tooltip("Draw particles, links and colliders through the mesh. Click one to select it");
  if (edit.view.part == kNone) {
    faint_text(tr("Nothing swings on this model. Choose a bone under \"Bones and links\" to add it."));
  } else {
    const PartUse use = use_of_parts(entry, edit.draft, editor.project().settings);
    draw_part_list(edit, use);
    draw_part_choices(edit, use, settings, own_physics);
    draw_main_sliders(edit);
    draw_presets(edit);
    draw_tuning(app);
    section(N_("More values"), false, draw_other_sliders, edit);
  }
  const bool reveal = std::exchange(app.window.reveals_selection, false);
  const bool needs_bone_section =
      edit.selection.link != kNone || (edit.selection.bone != kNone && !edit.has_swinging_selection());
  section(N_("Bones and links"), reveal && needs_bone_section, draw_bone_section, edit);
  section(N_("Colliders"), reveal && edit.selection.collider != kNone, draw_collider_section, edit);
  section(N_("Wind and floor"), false, draw_weather_section, edit);
  section(N_("Bullet"), false, draw_bullet_section, edit);
  if (section_header("Shake by hand")) draw_hand_controls(app, entry);

  editor.selection = edit.selection;
  if (edit.draft != *entry.swing_settings) set_swing_settings(editor.edit_model(), std::move(edit.draft));
}

}  // namespace odori
