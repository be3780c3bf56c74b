#include "player/media/fade.h"

#include <algorithm>
#include <cmath>

namespace odori {

float Fade::level_at(Seconds time) const {
  return static_cast<float>(
      std::clamp(std::min(in > 0 ? time / in : 1, out > 0 ? (length - time) / out : 1), 0.0, 1.0));
}

void apply_fade(const Fade& fade, Sound& sound) {
  for (size_t index = 0; index < sound.samples.size(); ++index) {
    const float level = fade.level_at(static_cast<double>(index) / sound.rate);
    // Loudness is heard by its ratio.
    for (int16_t& side : sound.samples[index])
      side = static_cast<int16_t>(static_cast<float>(side) * level * level);
  }
}

void dim(float level, bool has_alpha, Image& picture) {
  if (level >= 1) return;
  const auto dimmed = [level](uint8_t value) {
    return static_cast<uint8_t>(std::lround(static_cast<float>(value) * level));
  };
  for (Pixel& pixel : picture.pixels)
    pixel = has_alpha ? Pixel{pixel.r, pixel.g, pixel.b, dimmed(pixel.a)}
                      : Pixel{dimmed(pixel.r), dimmed(pixel.g), dimmed(pixel.b), pixel.a};
}

}  // namespace odori
