// Keeping the dance in time with a sound that is playing.
#pragma once

#include "formats/model/motion.h"

namespace odori {

// How far to move the dance on, in seconds of the sound. `steady` is how far the steady clock would move it,
// and `behind` is how far the sound that is being heard has got past it.
//
// An audio device takes the sound in uneven bursts, so `behind` is right only on average. The step is
// therefore the steady one, eased a little towards the sound. Only after a stall, of the window or of the
// device, does the dance jump or wait.
Seconds step_towards_sound(Seconds steady, Seconds behind);

}  // namespace odori
