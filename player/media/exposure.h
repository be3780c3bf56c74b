#pragma once

#include "player/media/image.h"

namespace odori {

// Averages pictures, and shrinks them, as film would. What is transparent adds no colour.
class Exposure {
 public:
  // Each picture is `oversize` times as wide and as high as the result.
  Exposure(glm::ivec2 size, int oversize)
      : size_(size), oversize_(oversize), sums_(static_cast<size_t>(size.x) * size.y, glm::uvec4(0)) {}

  void add(const Image& picture);
  // After at least one.
  Image develop() const;

 private:
  glm::ivec2 size_;
  int oversize_;
  std::vector<glm::uvec4> sums_;  // Colours are times their alphas.
  uint32_t count_ = 0;            // In each sum.
};

}  // namespace odori
