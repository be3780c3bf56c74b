// Each draws itself and passes what the user does to the session. One file each.
#pragma once

#include "player/ui/ui_state.h"

namespace odori {

// Returns its height.
float draw_menu_bar(UiState& ui);

float timeline_height();
void draw_timeline(UiState& ui, const Rect& place);

void draw_side_panel(UiState& ui, const Rect& place);

// The side panel's tabs. Those for morphs and bones need a selected model.
void draw_scene_tab(UiState& ui);
void draw_morph_tab(UiState& ui, const Actor& actor);
void draw_bone_tab(UiState& ui, const Actor& actor);
void draw_view_tab(UiState& ui);

// Errors and hints, over the picture.
void draw_notices(UiState& ui, const Rect& picture);

void draw_help(UiState& ui);

}  // namespace odori
