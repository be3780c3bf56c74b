// The window's size and place on the screen.
#pragma once

#include <SDL.h>

#include "player/ui/app/preferences.h"

namespace odori {

// At the size that is wanted, or else as it was last time, as far as the screen has room.
void show_centred(SDL_Window* window, std::optional<glm::ivec2> wanted, const Preferences& preferences,
                  float scale);

void note_size(SDL_Window* window, Preferences& preferences);

}  // namespace odori
