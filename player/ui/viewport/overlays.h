#pragma once

#include <vector>

#include "player/ui/app/ui_state.h"

namespace odori {

// Draws the selected model's bones, IK chains, rigid bodies and swing rig over the picture, and selects the
// one that is clicked. In a comparison, they are those of the second side. `body_places` is scratch space,
// kept so as not to allocate.
void draw_overlays(UiState& ui, const Rect& picture, std::vector<Transform>& body_places);

}  // namespace odori
