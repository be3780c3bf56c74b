#pragma once

#include "formats/motion.h"
#include "formats/problems.h"

namespace odori {

// Establishes what motion.h promises. Of two keys on one frame, the later one in the list is kept.
void repair_motion(Motion& motion, Warnings& warnings);

}  // namespace odori
