#include "player/listening/voice.h"

#include <numbers>
#include <numeric>
#include <optional>
#include <utility>

#include "player/listening/vowels.h"

namespace odori {
namespace {

// By slice, in decibels.
struct Levels {
  explicit Levels(const Spectrogram& spectrogram, size_t bands)
      : own(spectrogram.size()), nearby(own.size()) {
    for (size_t slice = 0; slice < own.size(); ++slice) {
      const std::span<const float> powers = spectrogram[slice].first(bands);
      own[slice] =
          10 * rounded::log(std::reduce(powers.begin(), powers.end()) + 1e-14f) / std::numbers::ln10_v<float>;
    }
    constexpr size_t kReach = 7;
    for (size_t slice = 0; slice < own.size(); ++slice)
      nearby[slice] = *std::max_element(own.data() + std::max(slice, kReach) - kReach,
                                        own.data() + std::min(slice + kReach + 1, own.size()));
    // A voice may be silent for most of a song.
    std::vector<float> sorted = own;
    std::ranges::sort(sorted);
    const std::span<const float> sounding(
        std::ranges::lower_bound(sorted, sorted[sorted.size() * 995 / 1000] - 35), sorted.end());
    loud = sounding[sounding.size() * 9 / 10];
    constexpr float kSilence = -85;
    quiet = std::max(std::clamp(sorted[sorted.size() / 20] + 7, loud - 29, loud - 14), kSilence);
  }

  std::vector<float> own;
  std::vector<float> nearby;  // The loudest within a short syllable.
  float loud = 0;
  float quiet = 0;  // Below this, the mouth is shut.
};

// A voice has no deep bass, and stops for breath.
bool seems_mixed(const Spectrogram& spectrogram, const Levels& levels, std::span<const size_t> clear) {
  constexpr size_t kLongestBreath = size_t{20} * kSlicesPerSecond;
  float bass = 0;
  float voice = 0;
  size_t unbroken = 0;
  size_t longest = 0;
  for (size_t slice = clear.front(); slice <= clear.back(); ++slice) {
    bass += spectrogram[slice].back();
    voice += std::ranges::max(spectrogram[slice].first(spectrogram.bands - 1));
    unbroken = levels.own[slice] < levels.loud - 22 ? 0 : unbroken + 1;
    longest = std::max(longest, unbroken);
  }
  return bass > 1.5f * voice || longest > kLongestBreath;
}

// A vowel that is too short to be meant, as on the way between two others, goes to the one before or after
// it.
void add_syllables(std::span<const Vowel> vowels, size_t first, size_t end, const Levels& levels,
                   std::vector<Syllable>& syllables) {
  constexpr size_t kShortest = 4;
  const auto add = [&](size_t from, size_t to, Vowel vowel) {
    const float peak = *std::max_element(levels.own.data() + from, levels.own.data() + to);
    syllables.push_back({static_cast<Seconds>(from) / kSlicesPerSecond,
                         static_cast<Seconds>(to) / kSlicesPerSecond, vowel,
                         std::round(std::clamp(100 + 2.2f * (peak - levels.loud + 3), 55.0f, 100.0f)) / 100});
  };
  size_t begun = first;
  std::optional<Vowel> held;
  for (size_t run = first, next = first; run < end; run = next) {
    while (next < end && vowels[next] == vowels[run]) ++next;
    if (next - run < kShortest || held == vowels[run]) continue;
    if (held) add(std::exchange(begun, run), run, *held);
    held = vowels[run];
  }
  if (end - first >= kShortest - 1) add(begun, end, held.value_or(vowels[(first + end) / 2]));
}

}  // namespace

Voice listen_to_voice(const Sound& sound) {
  std::vector<Band> bands = vowel_bands();
  bands.push_back({45, 30});
  const Spectrogram spectrogram = measure_spectrum(sound, 0.032, bands);
  if (spectrogram.size() == 0) return {};
  const Levels levels(spectrogram, bands.size() - 1);
  std::vector<size_t> clear;
  for (size_t slice = 0; slice < spectrogram.size(); ++slice) {
    if (levels.own[slice] > std::max({levels.loud - 20, levels.nearby[slice] - 5, levels.quiet}))
      clear.push_back(slice);
  }
  if (clear.empty()) return {};

  const std::vector<Vowel> vowels = classify_vowels(spectrogram, clear);
  Voice voice{.seems_mixed = seems_mixed(spectrogram, levels, clear)};
  // A consonant is a dip between vowels, and the mouth closes a little for it.
  const auto is_open = [&](size_t slice) {
    return levels.own[slice] > std::max(levels.quiet, levels.nearby[slice] - 13);
  };
  for (size_t first = 0; first < vowels.size(); ++first) {
    size_t end = first;
    while (end < vowels.size() && is_open(end)) ++end;
    add_syllables(vowels, std::exchange(first, end), end, levels, voice.syllables);
  }
  return voice;
}

}  // namespace odori
