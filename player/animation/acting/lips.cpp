#include "player/animation/acting/lips.h"

#include <algorithm>

namespace odori {

std::array<float, kVowelCount> vowel_weights(std::span<const Syllable> syllables, Seconds at) {
  constexpr Seconds kRamp = 2 / kFramesPerSecond;
  // How far authors of lip motions open each.
  constexpr std::array<float, kVowelCount> kPeaks{0.85f, 0.7f, 0.95f, 0.85f, 0.95f};
  std::array<float, kVowelCount> weights{};
  float total = 0;
  for (auto syllable = std::ranges::upper_bound(syllables, at - kRamp / 2, {}, &Syllable::end);
       syllable != syllables.end() && syllable->start - kRamp < at; ++syllable) {
    // It lingers into the next syllable, but is shut when a pause begins.
    const bool goes_on = syllable + 1 != syllables.end() && syllable[1].start < syllable->end + 2 * kRamp;
    const double closing = goes_on ? (syllable->end - at) / kRamp + 0.5 : 1.4 * (syllable->end - at) / kRamp;
    const auto share =
        static_cast<float>(std::clamp(std::min((at - syllable->start) / kRamp + 1, closing), 0.0, 1.0));
    weights[static_cast<size_t>(syllable->vowel)] += share * syllable->opening;
    total += share;
  }
  for (size_t vowel = 0; vowel < kVowelCount; ++vowel)
    weights[vowel] *= kPeaks[vowel] / std::max(total, 1.0f);
  return weights;
}

}  // namespace odori
