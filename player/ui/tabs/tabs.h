// The side panel and its tabs, one file each. A tab reads Editor::project(), and writes what the user does to
// Editor::edit().
#pragma once

#include "base/translation.h"
#include "player/ui/app/app.h"
#include "player/ui/viewport/pixel_grid.h"

namespace odori {

void draw_side_panel(App& app, const Rect& place);

// All but the first four need a selected model.
void draw_scene_tab(App& app);
void draw_view_tab(App& app);
void draw_look_tab(App& app);
void draw_camera_tab(App& app);
void draw_fix_tab(App& app);
void draw_fit_tab(App& app);
void draw_morph_tab(App& app);
void draw_bone_tab(App& app);
void draw_swing_tab(App& app);
void draw_compare_tab(App& app);
void draw_ik_tab(App& app);
void draw_doctor_tab(App& app);

// The rest are parts of tabs.

// Save, Save as and Reload, for the selected model.
void draw_settings_row(App& app, SettingsKind kind);
// Where the selected model stands.
void draw_placement(Editor& editor);
// The selected model's place, what it follows, and its own solver.
void draw_model_section(App& app);
// What the selected model hangs from, and what the camera follows, frame by frame.
void draw_parent_links(App& app);
void draw_camera_links(App& app);
// Whether the selected model is drawn and when, and its materials.
void draw_appearance_section(App& app);
// When the dance starts, and the sound.
void draw_timing_section(App& app);
// A line about what is set by hand on the selected model, with a button that resets it. There is none if
// nothing is.
void draw_hand_pose_note(App& app);
void draw_name_map(App& app);
void draw_body_section(App& app);
void draw_lattice_section(App& app);

// Which solver the scene uses.
inline constexpr std::array<const char*, 4> kPhysicsTitles{N_("Off"), N_("Auto"), N_("Bullet"), N_("Verlet")};
void draw_physics_choice(SceneSettings& settings, float width);

// Chooses it in the Doctor tab, and shows it in the picture, once the panels have been drawn.
void visit_finding(const Finding& finding, App& app);

}  // namespace odori
