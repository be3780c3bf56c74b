#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "formats/model/motion.h"
#include "player/media/sound.h"

namespace odori {

// A sound is looked at this often in a second.
inline constexpr int kSlicesPerSecond = 100;

// A triangle on the axis of frequency, in hertz.
struct Band {
  float centre = 0;
  float reach = 0;

  float weight_at(float hertz) const { return std::max(1 - std::abs(hertz - centre) / reach, 0.0f); }
};

// Evenly spaced on the mel scale. Each reaches its neighbours, and at least `least_reach`.
std::vector<Band> mel_bands(float lowest, float highest, int count, float least_reach);

// The mean power in each band, slice by slice.
struct Spectrogram {
  size_t size() const { return powers.size() / bands; }
  std::span<const float> operator[](size_t slice) const {
    return std::span(powers).subspan(slice * bands, bands);
  }

  size_t bands = 1;
  std::vector<float> powers;
};

Spectrogram measure_spectrum(const Sound& sound, Seconds window, std::span<const Band> bands);

}  // namespace odori
