#pragma once

#include "base/problems.h"
#include "formats/model/motion.h"

namespace odori {

// Establishes what motion.h promises. Of two keys on one frame, the later one in the list is kept.
void repair_motion(Motion& motion, Warnings& warnings);

}  // namespace odori
