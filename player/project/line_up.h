// Keeping dancers from standing inside each other.
#pragma once

#include "player/project/project.h"

namespace odori {

// Places each dancer that was not placed by hand. Those whose dances keep them apart, as the parts of a duet
// do, stay where the dances have them. The others go side by side.
void line_up(Project& project);

// For a scene that has been read. Its dancers count as placed by hand, unless they stand as line_up() would
// have them.
void recognise_line_up(Project& project);

// Whether two dancers have the same dance and the same place, and so stand in each other.
bool has_dancers_in_one_place(const Project& project);

}  // namespace odori
