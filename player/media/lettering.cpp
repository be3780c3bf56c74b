#include "player/media/lettering.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <stb_easy_font.h>
#include <stb_truetype.h>

#include "base/files/file_io.h"
#include "base/os/places.h"

namespace odori {
namespace {

// The libraries that read fonts abort on anything else.
bool looks_like_font(std::string_view bytes) {
  return bytes.starts_with(std::string_view("\0\1\0\0", 4)) || bytes.starts_with("OTTO") ||
         bytes.starts_with("ttcf");
}

Image draw_plate(int width, int height, Pixel colour) {
  Image image(width, height, colour);
  const float radius = static_cast<float>(height) / 2;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const float from_end = static_cast<float>(std::min(x, width - 1 - x)) + 0.5f;
      const float distance =
          std::hypot(std::max(radius - from_end, 0.0f), static_cast<float>(y) + 0.5f - radius);
      image.at(x, y).a = static_cast<uint8_t>(std::clamp(radius - distance + 0.5f, 0.0f, 1.0f) *
                                              static_cast<float>(colour.a));
    }
  }
  return image;
}

void whiten(Image& image, int x, int y, int coverage) {
  if (x < 0 || y < 0 || x >= image.width || y >= image.height) return;
  Pixel& pixel = image.at(x, y);
  for (uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b, &pixel.a})
    *channel += (255 - *channel) * coverage / 255;
}

Image caption_in_font(std::string_view text, int height, Pixel plate, const stbtt_fontinfo& font) {
  const float scale = stbtt_ScaleForMappingEmToPixels(&font, 0.6f * static_cast<float>(height));
  const auto advance_of = [&](char letter) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font, letter, &advance, nullptr);
    return static_cast<int>(std::lround(static_cast<float>(advance) * scale));
  };
  int width = height;
  for (const char letter : text) width += advance_of(letter);
  Image image = draw_plate(width, height, plate);
  for (int pen = height / 2; const char letter : text) {
    int columns = 0;
    int rows = 0;
    int left = 0;
    int top = 0;
    uint8_t* glyph = stbtt_GetCodepointBitmap(&font, scale, scale, letter, &columns, &rows, &left, &top);
    for (int at = 0; glyph && at < columns * rows; ++at)
      whiten(image, pen + left + at % columns, height * 72 / 100 + top + at / columns, glyph[at]);
    stbtt_FreeBitmap(glyph, nullptr);
    pen += advance_of(letter);
  }
  return image;
}

Image caption_in_blocks(std::string text, int height, Pixel plate) {
  struct Corner {
    float x;
    float y;
    std::array<float, 2> unused;
  };
  std::vector<std::array<Corner, 4>> blocks(32 * text.size());
  blocks.resize(stb_easy_font_print(0, 0, text.data(), nullptr, blocks.data(),
                                    static_cast<int>(std::span(blocks).size_bytes())));
  const int zoom = std::max(height / 14, 1);
  Image image = draw_plate(stb_easy_font_width(text.data()) * zoom + height, height, plate);
  for (const auto& block : blocks) {
    for (int y = static_cast<int>(block[0].y) * zoom; y < static_cast<int>(block[2].y) * zoom; ++y) {
      for (int x = static_cast<int>(block[0].x) * zoom; x < static_cast<int>(block[2].x) * zoom; ++x)
        whiten(image, height / 2 + x, (height - 7 * zoom) / 2 + y, 255);
    }
  }
  return image;
}

}  // namespace

Bytes load_japanese_font() {
  for (const std::filesystem::path& path : japanese_font_files()) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(path, absent)) continue;
    Bytes font = read_file(path);
    return looks_like_font(as_text(font)) ? font : Bytes{};
  }
  return {};
}

Image draw_caption(std::string_view text, int height, Pixel plate, ByteView font) {
  stbtt_fontinfo info;
  if (!font.empty() && stbtt_InitFont(&info, font.data(), stbtt_GetFontOffsetForIndex(font.data(), 0)))
    return caption_in_font(text, height, plate, info);
  return caption_in_blocks(std::string(text), height, plate);
}

}  // namespace odori
