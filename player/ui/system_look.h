// What the desktop says about scaling.
#pragma once

struct SDL_Window;

namespace odori {

// Pixels for each unit of the window's coordinates: more than 1 where the system scales windows itself.
float pixel_density(SDL_Window* window);

// How much larger than at 96 dots an inch the panels should be, where the system leaves that to us.
float display_scale(SDL_Window* window);

}  // namespace odori
