#pragma once

#include "player/media/image.h"

namespace odori {

// The largest level of a DXT1 to DXT5 or uncompressed DDS file. Throws an Error.
Image decode_dds(ByteView bytes);

}  // namespace odori
