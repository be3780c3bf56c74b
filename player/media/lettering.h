#pragma once

#include <string_view>

#include "player/media/image.h"

namespace odori {

// The first of japanese_font_files() that there is. Empty if there is none.
Bytes load_japanese_font();

// White ASCII text on a rounded plate that is `height` pixels high. With no font, the letters are blocky.
Image draw_caption(std::string_view text, int height, Pixel plate, ByteView font);

}  // namespace odori
