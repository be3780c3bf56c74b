#include "player/listening/beats.h"

#include <array>
#include <numbers>
#include <numeric>

#include "player/listening/spectrum.h"

namespace odori {
namespace {

// By slice: how much the first `bands` have just grown.
std::vector<float> onsets_of(const Spectrogram& spectrogram, size_t bands) {
  const float floor = 1e-5f * std::ranges::max(spectrogram.powers) + 1e-20f;
  std::vector<float> onsets(spectrogram.size());
  for (size_t slice = 1; slice < onsets.size(); ++slice) {
    for (size_t band = 0; band < bands; ++band)
      onsets[slice] += std::max(
          rounded::log((spectrogram[slice][band] + floor) / (spectrogram[slice - 1][band] + floor)), 0.0f);
  }
  return onsets;
}

void standardise(std::vector<float>& values) {
  const auto count = static_cast<float>(values.size());
  const float mean = std::reduce(values.begin(), values.end()) / count;
  for (float& value : values) value -= mean;
  const float deviation =
      std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0f) / count);
  for (float& value : values) value /= std::max(deviation, 1e-9f);
}

// In slices, or 0 if nothing repeats. It prefers about 120 beats a minute.
int find_period(std::span<const float> onsets) {
  constexpr int kUsual = kSlicesPerSecond / 2;
  constexpr float kFaintest = 0.1f;
  const auto likeness = [&](int lag) {
    return std::inner_product(onsets.begin() + lag, onsets.end(), onsets.begin(), 0.0f) /
           static_cast<float>(onsets.size());
  };
  int best = 0;
  float strongest = kFaintest;
  for (int lag = kUsual / 2; lag <= 2 * kUsual; ++lag) {
    const float octaves = rounded::log(static_cast<float>(lag) / kUsual) / std::numbers::ln2_v<float>;
    const float twice = std::max({likeness(2 * lag - 1), likeness(2 * lag), likeness(2 * lag + 1)});
    const float strength = (likeness(lag) + twice) / 2 * rounded::exp(-octaves * octaves / 2);
    if (strength <= strongest) continue;
    strongest = strength;
    best = lag;
  }
  return best;
}

std::vector<int> place_beats(std::span<const float> onsets, int period) {
  constexpr float kSteadiness = 400;
  std::vector<float> costs(2 * period + 1);
  for (int gap = period / 2; gap <= 2 * period; ++gap) {
    const float off = rounded::log(static_cast<float>(gap) / static_cast<float>(period));
    costs[gap] = kSteadiness * off * off;
  }
  std::vector<float> scores(onsets.begin(), onsets.end());
  std::vector<int> before(onsets.size(), -1);
  for (int slice = 0; slice < std::ssize(onsets); ++slice) {
    for (int gap = period / 2; gap <= std::min(2 * period, slice); ++gap) {
      const float score = onsets[slice] + scores[slice - gap] - costs[gap];
      if (score <= scores[slice]) continue;
      scores[slice] = score;
      before[slice] = slice - gap;
    }
  }
  std::vector<int> beats;
  for (auto beat = static_cast<int>(std::ranges::max_element(scores) - scores.begin()); beat >= 0;
       beat = before[beat])
    beats.push_back(beat);
  std::ranges::reverse(beats);
  return beats;
}

}  // namespace

std::vector<Seconds> find_bars(const Sound& sound) {
  constexpr Seconds kShortest = 5;
  constexpr int kBands = 24;
  constexpr size_t kBeatsInBar = 4;
  if (sound.length() < kShortest) return {};
  const Spectrogram spectrogram = measure_spectrum(sound, 0.021, mel_bands(60, 7000, kBands, 0));
  std::vector<float> onsets = onsets_of(spectrogram, kBands);
  standardise(onsets);
  const int period = find_period(onsets);
  if (period == 0) return {};
  const std::vector<int> beats = place_beats(onsets, period);

  // A bar begins where the bass is struck hardest.
  const std::vector<float> bass = onsets_of(spectrogram, 4);
  std::array<float, kBeatsInBar> weights{};
  for (size_t index = 0; const int beat : beats)
    weights[index++ % kBeatsInBar] += bass[beat] + bass[std::min<size_t>(beat + 1, bass.size() - 1)];
  std::vector<Seconds> bars;
  for (size_t index = std::ranges::max_element(weights) - weights.begin(); index < beats.size();
       index += kBeatsInBar)
    bars.push_back(static_cast<Seconds>(beats[index]) / kSlicesPerSecond);
  return bars;
}

}  // namespace odori
