#include "player/ui/viewport/pixel_grid.h"

#include <cmath>

#include <glm/common.hpp>

namespace odori {

void PixelGrid::measure(glm::ivec2 units, glm::ivec2 pixels) {
  units_ = glm::max(units, 1);
  pixels_ = glm::max(pixels, 1);
  const auto width = static_cast<float>(units_.x);
  const auto drawn = static_cast<float>(pixels_.x);
  const float rounded = std::round(100 * drawn / width) / 100;
  const bool still_fits =
      std::abs(width * density_ - drawn) <= 2 * density_ + std::abs(width * rounded - drawn);
  if (!still_fits) density_ = rounded;
}

PixelRect PixelGrid::cover(const Rect& place) const {
  const auto in_pixels = [&](glm::vec2 point) {
    return glm::dvec2(point) * glm::dvec2(pixels_) / glm::dvec2(units_);
  };
  const glm::ivec2 top_left = glm::floor(in_pixels(place.corner));
  const glm::ivec2 bottom_right = glm::ceil(in_pixels(place.corner + place.size));
  return {{top_left.x, pixels_.y - bottom_right.y}, bottom_right - top_left};
}

}  // namespace odori
