#pragma once

#include "player/media/image.h"

namespace odori {

// The largest level of a DDS file: BC1 to BC7, or uncompressed. Floats are clamped to 0 to 1. Throws an
// Error.
Image decode_dds(ByteView bytes);

}  // namespace odori
