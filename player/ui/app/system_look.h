#pragma once

#include <SDL_video.h>

#include "player/ui/viewport/pixel_grid.h"

namespace odori {

void measure_window(SDL_Window* window, PixelGrid& grid);

// How much larger than usual the desktop wants things, beyond what its pixel density already makes them.
float display_scale(SDL_Window* window);

}  // namespace odori
