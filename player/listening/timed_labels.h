#pragma once

#include "player/animation/acting/lips.h"

namespace odori {

// Lines of a start, an end and a sound. That is an HTK .lab file, which counts in 100 ns and may have
// full-context labels, or Audacity's labels, in seconds. A sound is a phoneme, a syllable in Latin letters,
// or kana. Throws an Error.
Lips read_timed_labels(std::string_view text);

}  // namespace odori
