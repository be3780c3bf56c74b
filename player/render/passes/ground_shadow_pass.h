#pragma once

#include "player/render/gl/program.h"
#include "player/render/passes/pass_input.h"

namespace odori {

// Flattens the dancers onto the floor, along the light. `flat` is the program of shaders/flat.vert.
void draw_ground_shadows(const PassInput& input, const Program& flat);

}  // namespace odori
