#pragma once

#include "player/render/gl/program.h"
#include "player/render/passes/pass_input.h"

namespace odori {

// Draws the back faces of a swollen copy of each mesh. `flat` is the program of shaders/flat.vert.
void draw_outlines(const PassInput& input, const Program& flat);

}  // namespace odori
