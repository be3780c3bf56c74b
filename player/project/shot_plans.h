#pragma once

#include "player/directing/blocking.h"
#include "player/project/project.h"

namespace odori {

// Plans every shot of the automatic camera anew, for the shape of the project's video. `bars` are times in
// its sound.
void replan_shots(Project& project, const Blocking& blocking, std::span<const Seconds> bars);

}  // namespace odori
