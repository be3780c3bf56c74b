#pragma once

#include "player/cli/commands.h"

namespace odori {

// Gives the project its lips, its blinks and its shots. `models_before` says how many models the scene and
// the files before each one brought, and then how many there are in all.
void direct_project(const Options& options, std::span<const size_t> models_before, Project& project);

// The camera that the options ask for. Throws an Error if they ask for one that the scene lacks, or for none
// where it has none.
Steering camera_to_write(const Options& options, const Scene& scene);

}  // namespace odori
