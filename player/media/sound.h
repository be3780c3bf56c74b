#pragma once

#include "formats/asset.h"

namespace odori {

// A whole track, so that a seek is an index.
struct Sound {
  using Sample = std::array<int16_t, 2>;  // Left and right.

  // Silent outside the track.
  Sample at(int64_t index) const { return is_index_into(samples, index) ? samples[index] : Sample{}; }
  Seconds length() const { return static_cast<double>(samples.size()) / rate; }

  int rate = 44100;
  std::vector<Sample> samples;
};

// Throws an Error that names the file.
Sound decode_sound(const SoundAsset& asset);

// So much of it from that time, with silence for what lies outside.
Sound cut_sound(const Sound& sound, Seconds start, Seconds length);

// For each frame of a motion, from 0 to 1.
std::vector<float> peaks_of(const Sound& sound);

}  // namespace odori
