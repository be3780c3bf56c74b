#include "player/media/colour_sequence.h"

#include <algorithm>

#include <glm/common.hpp>

namespace odori {

ColourSequence::ColourSequence(const Image& sphere_map) {
  const Pixel mark = sphere_map.at(sphere_map.width - 1, sphere_map.height - 1);
  if (mark.r != 255 || mark.g != 127 || (mark.b != 0 && mark.b != 255)) return;
  blends_ = mark.b == 255;
  const Pixel time = sphere_map.at(0, sphere_map.height - 1);
  period_ = std::max(60.0 * time.r + time.g + time.b / 100.0, 0.01);
  colours_.reserve(sphere_map.width / 4);
  for (const Pixel& pixel : std::span(sphere_map.pixels).first(sphere_map.width / 4))
    colours_.push_back(glm::vec3(pixel.r, pixel.g, pixel.b) / 255.0f);
}

glm::vec3 ColourSequence::at(double seconds) const {
  if (colours_.empty()) return glm::vec3(1);
  const double place = glm::fract(seconds / period_) * static_cast<double>(colours_.size());
  const auto step = static_cast<size_t>(place);
  return glm::mix(colours_[step % colours_.size()], colours_[(step + 1) % colours_.size()],
                  blends_ ? static_cast<float>(glm::fract(place)) : 0);
}

}  // namespace odori
