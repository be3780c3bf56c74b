// Beat tracking by dynamic programming (Ellis 2007).
#pragma once

#include "formats/model/motion.h"
#include "player/media/sound.h"

namespace odori {

// When each bar of four beats begins. There are none if the sound has no steady beat. Half or double the
// tempo is a usual mistake, which does a camera no harm.
std::vector<Seconds> find_bars(const Sound& sound);

}  // namespace odori
