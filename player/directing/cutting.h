#pragma once

#include "player/directing/blocking.h"

namespace odori {

// The first frame of the shot after one that begins at `start` and should last about `length`. It is on a
// bar, or half way through one, if any is near, and otherwise where the limbs are slowest. `bars` are in
// order. Past the last frame means that there is no more to cut.
uint32_t choose_cut(uint32_t start, Frame length, std::span<const Frame> bars, const Blocking& blocking);

}  // namespace odori
