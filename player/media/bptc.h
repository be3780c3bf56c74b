// BC6H and BC7 blocks, as "BPTC Compressed Texture Image Formats" in the Khronos Data Format Specification
// has them.
#pragma once

#include <array>

#include "player/media/image.h"

namespace odori {

// Four rows of four, from the top.
using PixelBlock = std::array<Pixel, 16>;
using BptcBlock = std::array<uint8_t, 16>;

PixelBlock decode_bc7(const BptcBlock& block);

// Values outside 0 to 1 are clamped.
PixelBlock decode_bc6h(const BptcBlock& block, bool is_signed);

// From 0 to 1, clamped, to 0 to 255.
uint8_t channel_from_float(float value);

}  // namespace odori
