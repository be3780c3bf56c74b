#pragma once

#include "player/project/opening/loaded_assets.h"

namespace odori {

// Puts each accessory that has just joined the project where its .vac says. On the command line it goes to
// the dancer before it, and in the window to the one that is `selected`.
void place_by_presets(const LoadedAssets& loaded, size_t selected, Project& project, Warnings& notes);

}  // namespace odori
