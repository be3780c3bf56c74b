// Tells the five vowels apart in a voice that it has never heard.
//
// One singer's あ lies near another's え, so fixed templates will not do. It makes templates from the usual
// formants, stretches them to the length of throat that fits best, and then lets them drift to the voice's
// own clusters by k-means.
#pragma once

#include "player/animation/acting/lips.h"
#include "player/listening/spectrum.h"

namespace odori {

// Wide enough to bridge the harmonics of a high note.
inline std::vector<Band> vowel_bands() { return mel_bands(250, 3800, 28, 260); }

// By slice. The spectrogram begins with vowel_bands(). It learns from the `clear` slices, of which there must
// be one.
std::vector<Vowel> classify_vowels(const Spectrogram& spectrogram, std::span<const size_t> clear);

}  // namespace odori
