// DirectDraw Surface files and S3TC blocks, as Microsoft's "Programming Guide for DDS" lays them out.
#include "player/media/dds.h"

#include <algorithm>
#include <array>
#include <bit>

#include <fmt/format.h>

#include "formats/text.h"

namespace odori {
namespace {

enum class Compression : uint8_t { kNone, kDxt1, kDxt3, kDxt5 };

struct PixelFormat {
  Compression compression = Compression::kNone;
  uint32_t bits = 32;
  std::array<uint32_t, 4> masks{};  // Red, green, blue, alpha.
};

using Block = std::array<Pixel, 16>;

// The header that Direct3D 10 added names the format by number.
PixelFormat read_dxgi_format(ByteReader& in) {
  const auto format = in.read<uint32_t>();
  in.take(16);
  if (format >= 70 && format <= 72) return {Compression::kDxt1};
  if (format >= 73 && format <= 75) return {Compression::kDxt3};
  if (format >= 76 && format <= 78) return {Compression::kDxt5};
  if (format >= 27 && format <= 29) return {.masks = {0xFF, 0xFF00, 0xFF0000, 0xFF000000}};
  if (format == 87 || format == 91) return {.masks = {0xFF0000, 0xFF00, 0xFF, 0xFF000000}};
  in.fail(fmt::format("DXGI format {} is not supported", format));
}

PixelFormat read_pixel_format(ByteReader& in) {
  constexpr uint32_t kHasAlpha = 0x3;
  constexpr uint32_t kHasCode = 0x4;
  constexpr uint32_t kLuminance = 0x20000;
  const auto flags = in.read<uint32_t>();
  const std::string_view code = in.read_field(4);
  PixelFormat format;
  in.read_into(format.bits, format.masks);
  in.take(20);

  if (flags & kHasCode) {
    if (code == "DXT1") return {Compression::kDxt1};
    if (code == "DXT2" || code == "DXT3") return {Compression::kDxt3};
    if (code == "DXT4" || code == "DXT5") return {Compression::kDxt5};
    if (code == "DX10") return read_dxgi_format(in);
    in.fail(fmt::format("compression \"{}\" is not supported", printable(decode_text_file(code))));
  }
  if (format.bits == 0 || format.bits > 32 || format.bits % 8 != 0) {
    in.fail(fmt::format("{} bits a pixel are not supported", format.bits));
  }
  if (flags & kLuminance) format.masks[1] = format.masks[2] = format.masks[0];
  if (!(flags & kHasAlpha)) format.masks[3] = 0;
  return format;
}

uint64_t read_bits(ByteReader& in, size_t bytes) {
  uint64_t bits = 0;
  std::memcpy(&bits, in.take(bytes).data(), bytes);
  return bits;
}

Pixel unpack_pixel(uint64_t bits, const std::array<uint32_t, 4>& masks) {
  const auto channel = [bits](uint32_t mask) -> uint8_t {
    if (mask == 0) return 255;
    const uint64_t most = mask >> std::countr_zero(mask);
    return static_cast<uint8_t>((((bits & mask) >> std::countr_zero(mask)) * 255 + most / 2) / most);
  };
  return {channel(masks[0]), channel(masks[1]), channel(masks[2]), channel(masks[3])};
}

// `step` of the `steps` from a to b.
uint8_t between(int a, int b, int step, int steps) {
  return static_cast<uint8_t>((a * (steps - step) + b * step + steps / 2) / steps);
}

Block read_colours(ByteReader& in, bool may_be_transparent) {
  constexpr std::array<uint32_t, 4> k565{0xF800, 0x07E0, 0x001F, 0};
  const auto ends = in.read<std::array<uint16_t, 2>>();
  const Pixel a = unpack_pixel(ends[0], k565);
  const Pixel b = unpack_pixel(ends[1], k565);
  const auto mixed = [&](int step, int steps) {
    return Pixel{between(a.r, b.r, step, steps), between(a.g, b.g, step, steps),
                 between(a.b, b.b, step, steps)};
  };
  const std::array palette = may_be_transparent && ends[0] <= ends[1]
                                 ? std::array{a, b, mixed(1, 2), Pixel{.a = 0}}
                                 : std::array{a, b, mixed(1, 3), mixed(2, 3)};
  const auto choices = in.read<uint32_t>();
  Block block;
  for (size_t texel = 0; texel < block.size(); ++texel) block[texel] = palette[choices >> (2 * texel) & 3];
  return block;
}

uint8_t interpolated_alpha(uint64_t bits, size_t texel) {
  const int a = static_cast<int>(bits & 0xFF);
  const int b = static_cast<int>(bits >> 8 & 0xFF);
  const int choice = static_cast<int>(bits >> (16 + 3 * texel) & 7);
  if (choice < 2) return static_cast<uint8_t>(choice == 0 ? a : b);
  if (a > b) return between(a, b, choice - 1, 7);
  if (choice < 6) return between(a, b, choice - 1, 5);
  return choice == 6 ? 0 : 255;
}

Block read_block(ByteReader& in, Compression compression) {
  if (compression == Compression::kDxt1) return read_colours(in, true);
  const auto alphas = in.read<uint64_t>();
  Block block = read_colours(in, false);
  for (size_t texel = 0; texel < block.size(); ++texel) {
    block[texel].a = compression == Compression::kDxt3
                         ? static_cast<uint8_t>((alphas >> (4 * texel) & 15) * 17)
                         : interpolated_alpha(alphas, texel);
  }
  return block;
}

void read_blocks(ByteReader& in, Compression compression, Image& image) {
  for (int top = 0; top < image.height; top += 4) {
    for (int left = 0; left < image.width; left += 4) {
      const Block block = read_block(in, compression);
      for (int y = 0; y < std::min(4, image.height - top); ++y) {
        for (int x = 0; x < std::min(4, image.width - left); ++x)
          image.at(left + x, top + y) = block[4 * y + x];
      }
    }
  }
}

}  // namespace

Image decode_dds(ByteView bytes) {
  ByteReader in(bytes);
  in.begin_section("DDS header");
  in.take(12);
  const auto [height, width] = in.read<std::array<uint32_t, 2>>();
  in.take(60);
  const PixelFormat format = read_pixel_format(in);

  in.begin_section("DDS pixels");
  // No format takes under half a byte a pixel.
  if (uint64_t{width} * height / 2 > in.bytes_left()) in.fail("the file ends too early");
  Image image(width, height);
  if (format.compression == Compression::kNone) {
    for (Pixel& pixel : image.pixels) pixel = unpack_pixel(read_bits(in, format.bits / 8), format.masks);
  } else {
    read_blocks(in, format.compression, image);
  }
  return image;
}

}  // namespace odori
