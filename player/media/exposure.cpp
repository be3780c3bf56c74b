#include "player/media/exposure.h"

namespace odori {

void Exposure::add(const Image& picture) {
  for (int y = 0; y < picture.height; ++y) {
    glm::uvec4* row = &sums_[static_cast<size_t>(y / oversize_) * size_.x];
    for (int x = 0; x < picture.width; ++x) {
      const Pixel& pixel = picture.at(x, y);
      row[x / oversize_] += glm::uvec4(pixel.r, pixel.g, pixel.b, 1) * uint32_t{pixel.a};
    }
  }
  count_ += oversize_ * oversize_;
}

Image Exposure::develop() const {
  const auto rounded = [](uint32_t sum, uint32_t count) {
    return static_cast<uint8_t>(count == 0 ? 0 : (sum + count / 2) / count);
  };
  Image image(size_.x, size_.y);
  for (size_t index = 0; const glm::uvec4& sum : sums_)
    image.pixels[index++] = {rounded(sum.r, sum.a), rounded(sum.g, sum.a), rounded(sum.b, sum.a),
                             rounded(sum.a, count_)};
  return image;
}

}  // namespace odori
