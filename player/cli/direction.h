#pragma once

#include "player/cli/commands.h"

namespace odori {

// Gives the project its lips, its blinks and its shots. `models_before` says, for each file and then for the
// end, how many models there are up to the last that was named before it.
void direct_project(const Options& options, std::span<const size_t> models_before, Project& project);

// The camera that the options ask for. Throws an Error if they ask for one that the scene lacks, or for none
// where it has none.
Steering camera_to_write(const Options& options, const Scene& scene);

}  // namespace odori
