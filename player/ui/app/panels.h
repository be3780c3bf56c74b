// Each draws itself and passes what the user does to the session. One file each.
#pragma once

#include "player/ui/app/ui_state.h"

namespace odori {

// Returns its height.
float draw_menu_bar(UiState& ui);

float timeline_height(const UiState& ui);
void draw_timeline(UiState& ui, const Rect& place);

// Part of the timeline, in a comparison. Its frames span `width` from `left`.
float plot_height(const UiState& ui);
void draw_plot(UiState& ui, float left, float width);
const PartComparison& plotted_part(const UiState& ui, const Comparison& comparison);

// In its place while IK is tested: the selected bone's keys, the chain's error, and the doctor's marks.
void draw_curves(UiState& ui, float left, float width);

// In its place in the Fit tab: each foot's contacts, which a drag adds to or takes from.
void draw_contacts(UiState& ui, float left, float width);

void draw_side_panel(UiState& ui, const Rect& place);

// The side panel's tabs. Those with an actor need a selected model.
void draw_scene_tab(UiState& ui);
void draw_fit_tab(UiState& ui, const Actor& actor);
void draw_morph_tab(UiState& ui, const Actor& actor);
void draw_bone_tab(UiState& ui, const Actor& actor);
void draw_swing_tab(UiState& ui, const Actor& actor);
void draw_compare_tab(UiState& ui, const Actor& actor);
void draw_ik_tab(UiState& ui, const Actor& actor);
void draw_doctor_tab(UiState& ui, const Actor& actor);
void draw_view_tab(UiState& ui);

// Save, Save as and Reload, for the selected model. It may build the scene anew.
void draw_settings_row(UiState& ui, SettingsKind kind);

// Part of the Scene tab: where the selected model stands, and what it follows.
void draw_placement(UiState& ui);

// Part of the Doctor tab.
void draw_name_map(UiState& ui);

// Chooses it in the Doctor tab, and shows it in the picture.
void visit_finding(const Finding& finding, UiState& ui);

// Which solver the scene uses.
inline constexpr std::array kPhysicsTitles{"Off", "Auto", "Bullet", "Verlet"};
void draw_physics_choice(SceneSettings& settings, float width);

// Errors and hints, over the picture.
void draw_notices(UiState& ui, const Rect& picture);

// How long each stage takes, if that is switched on.
void draw_timing(const UiState& ui, const Rect& picture);

// How the loading goes, and then what it brought.
void draw_load_report(UiState& ui, const Rect& picture);

void draw_help(UiState& ui);
void draw_readme_dialog(UiState& ui);

// For a scene that is being opened.
void draw_lost_files_dialog(UiState& ui);

// What to bake, and then how it is going.
void draw_bake_dialog(UiState& ui);

// Asks about what is unsaved: of a model that was closed, before another scene, or before quitting.
void draw_unsaved_dialog(UiState& ui);

}  // namespace odori
