#include "player/listening/spectrum.h"

#include <bit>

#include <kissfft.hh>

namespace odori {
namespace {

struct Filter {
  size_t first_bin = 0;
  std::vector<float> weights;  // They add up to 1, unless the band is too high for the sound's rate.
};

Filter filter_for(const Band& band, size_t bins, float hertz_per_bin) {
  Filter filter{static_cast<size_t>(std::max((band.centre - band.reach) / hertz_per_bin, 0.0f)) + 1};
  float total = 1e-9f;
  for (size_t bin = filter.first_bin;
       bin < bins && static_cast<float>(bin) * hertz_per_bin < band.centre + band.reach; ++bin)
    total += filter.weights.emplace_back(band.weight_at(static_cast<float>(bin) * hertz_per_bin));
  for (float& weight : filter.weights) weight /= total;
  return filter;
}

}  // namespace

std::vector<Band> mel_bands(float lowest, float highest, int count, float least_reach) {
  constexpr float kKnee = 700;
  const float ratio = rounded::pow((highest + kKnee) / (lowest + kKnee), 1 / static_cast<float>(count - 1));
  std::vector<Band> bands(count);
  for (float shifted = lowest + kKnee; Band & band : bands) {
    band = {shifted - kKnee, std::max(least_reach, shifted * std::max(ratio - 1, 0.09f))};
    shifted *= ratio;
  }
  return bands;
}

Spectrogram measure_spectrum(const Sound& sound, Seconds window, std::span<const Band> bands) {
  std::vector<float> taper(std::max<size_t>(static_cast<size_t>(window * sound.rate), 16));
  for (size_t index = 0; index < taper.size(); ++index)
    taper[index] =
        (1 - rounded::cos(2 * kPi * static_cast<float>(index) / static_cast<float>(taper.size()))) /
        (65536.0f * static_cast<float>(taper.size()));
  std::vector<float> samples(std::bit_ceil(taper.size()));
  std::vector<std::complex<float>> bins(samples.size() / 2);
  const kissfft<float> transform(bins.size(), false);
  std::vector<Filter> filters(bands.size());
  std::ranges::transform(bands, filters.begin(), [&](const Band& band) {
    return filter_for(band, bins.size(), static_cast<float>(sound.rate) / static_cast<float>(samples.size()));
  });

  Spectrogram spectrogram{bands.size()};
  const auto slices = static_cast<int64_t>(sound.length() * kSlicesPerSecond);
  spectrogram.powers.reserve(slices * bands.size());
  for (int64_t slice = 0; slice < slices; ++slice) {
    const int64_t first = slice * sound.rate / kSlicesPerSecond - std::ssize(taper) / 2;
    for (int64_t index = 0; index < std::ssize(taper); ++index) {
      const auto [left, right] = sound.at(first + index);
      samples[index] = taper[index] * static_cast<float>(left + right);
    }
    transform.transform_real(samples.data(), bins.data());
    for (const Filter& filter : filters) {
      float& power = spectrogram.powers.emplace_back();
      for (size_t bin = filter.first_bin; const float weight : filter.weights) {
        power += weight * (bins[bin].real() * bins[bin].real() + bins[bin].imag() * bins[bin].imag());
        ++bin;
      }
    }
  }
  return spectrogram;
}

}  // namespace odori
