#pragma once

#include <cstdint>
#include <vector>

#include "base/bytes.h"

namespace odori {

struct Pixel {
  uint8_t r = 0;
  uint8_t g = 0;
  uint8_t b = 0;
  uint8_t a = 255;  // Not premultiplied.

  bool operator==(const Pixel&) const = default;
};

struct Image {
  Image() = default;
  // Throws an Error unless both sides are 1 to kLargestSide, and it is within kImageLimit.
  Image(int64_t columns, int64_t rows, Pixel fill = {});

  static constexpr int kLargestSide = 16384;

  bool empty() const { return pixels.empty(); }
  Pixel& at(int x, int y) { return pixels[static_cast<size_t>(y) * width + x]; }
  const Pixel& at(int x, int y) const { return pixels[static_cast<size_t>(y) * width + x]; }

  bool operator==(const Image&) const = default;

  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;  // Row by row from the top.
};

// By its header alone. Throws an Error if it is no image, or is too large.
uint64_t count_pixels(ByteView start);

// BMP, PNG, JPEG, TGA, GIF, DDS or WebP, told apart by content. Throws an Error.
Image decode_image(ByteView bytes);

Bytes encode_png(const Image& image);
Bytes encode_tga(const Image& image);  // Larger, but many times quicker.

// Each side is rounded down, but stays at least 1.
Image halve(const Image& image);

}  // namespace odori
