// DirectDraw Surface files and S3TC blocks, as Microsoft's "Programming Guide for DDS" lays them out.
#include "player/media/dds.h"

#include <algorithm>
#include <array>
#include <bit>

#include <fmt/format.h>
#include <glm/gtc/packing.hpp>

#include "base/text.h"
#include "base/translation.h"
#include "player/media/bptc.h"

namespace odori {
namespace {

// Those from kBc1 on are compressed in blocks.
enum class Encoding : uint8_t {
  kMasks,
  kFloats,
  kRgba16,
  kR11G11B10,
  kRgb9E5,
  kBc1,
  kBc2,
  kBc3,
  kBc4,
  kBc5,
  kBc6h,
  kBc7
};

struct PixelFormat {
  Encoding encoding = Encoding::kMasks;
  uint32_t bits = 32;               // Of a pixel.
  std::array<uint32_t, 4> masks{};  // Red, green, blue, alpha.
  int channels = 4;                 // Of floats. One alone is grey.
  bool is_signed = false;
};

constexpr PixelFormat floats(int channels, uint32_t bits_each) {
  return {Encoding::kFloats, channels * bits_each, {}, channels};
}

constexpr PixelFormat with_signs(Encoding encoding) { return {.encoding = encoding, .is_signed = true}; }

struct NumberedFormats {
  uint32_t first;
  uint32_t last;
  PixelFormat format;
};

// The header that Direct3D 10 added names the format by its number in DXGI_FORMAT.
PixelFormat read_dxgi_format(ByteReader& in) {
  using enum Encoding;
  constexpr auto kFormats = std::to_array<NumberedFormats>({
      {1, 2, floats(4, 32)},
      {5, 6, floats(3, 32)},
      {9, 10, floats(4, 16)},
      {11, 11, {kRgba16, 64}},
      {15, 16, floats(2, 32)},
      {23, 24, {kMasks, 32, {0x3FF, 0xFFC00, 0x3FF00000, 0xC0000000}}},
      {26, 26, {kR11G11B10}},
      {27, 29, {kMasks, 32, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}}},
      {33, 34, floats(2, 16)},
      {35, 35, {kMasks, 32, {0xFFFF, 0xFFFF0000}}},
      {39, 41, floats(1, 32)},
      {48, 49, {kMasks, 16, {0xFF, 0xFF00}}},
      {53, 54, floats(1, 16)},
      {56, 56, {kMasks, 16, {0xFFFF, 0xFFFF, 0xFFFF}}},
      {60, 61, {kMasks, 8, {0xFF, 0xFF, 0xFF}}},
      {65, 65, {kMasks, 8, {0, 0, 0, 0xFF}}},
      {67, 67, {kRgb9E5}},
      {70, 72, {kBc1}},
      {73, 75, {kBc2}},
      {76, 78, {kBc3}},
      {79, 80, {kBc4}},
      {81, 81, with_signs(kBc4)},
      {82, 83, {kBc5}},
      {84, 84, with_signs(kBc5)},
      {85, 85, {kMasks, 16, {0xF800, 0x7E0, 0x1F}}},
      {86, 86, {kMasks, 16, {0x7C00, 0x3E0, 0x1F, 0x8000}}},
      {87, 87, {kMasks, 32, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}}},
      {88, 88, {kMasks, 32, {0xFF0000, 0xFF00, 0xFF}}},
      {90, 91, {kMasks, 32, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}}},
      {92, 93, {kMasks, 32, {0xFF0000, 0xFF00, 0xFF}}},
      {94, 95, {kBc6h}},
      {96, 96, with_signs(kBc6h)},
      {97, 99, {kBc7}},
      {115, 115, {kMasks, 16, {0xF00, 0xF0, 0xF, 0xF000}}},
  });
  const auto number = in.read<uint32_t>();
  in.take(16);
  for (const auto& [first, last, format] : kFormats) {
    if (number >= first && number <= last) return format;
  }
  in.fail(tr_format("DXGI format {} is not supported", number));
}

// Direct3D 9 has four letters for a compressed format, and a small number in their place for a wide one.
PixelFormat read_coded_format(ByteReader& in, std::string_view code) {
  using enum Encoding;
  constexpr auto kFormats = std::to_array<std::pair<std::string_view, PixelFormat>>({
      {"DXT1", {kBc1}},
      {"DXT2", {kBc2}},
      {"DXT3", {kBc2}},
      {"DXT4", {kBc3}},
      {"DXT5", {kBc3}},
      {"ATI1", {kBc4}},
      {"BC4U", {kBc4}},
      {"BC4S", with_signs(kBc4)},
      {"ATI2", {kBc5}},
      {"BC5U", {kBc5}},
      {"BC5S", with_signs(kBc5)},
  });
  constexpr uint8_t kRgba16Number = 36;
  constexpr uint8_t kFirstFloatNumber = 111;
  constexpr std::array kFloatFormats{floats(1, 16), floats(2, 16), floats(4, 16),
                                     floats(1, 32), floats(2, 32), floats(4, 32)};
  if (code == "DX10") return read_dxgi_format(in);
  const size_t number = code.size() == 1 ? static_cast<uint8_t>(code.front()) : 0;
  if (number == kRgba16Number) return {kRgba16, 64};
  if (number - kFirstFloatNumber < kFloatFormats.size()) return kFloatFormats[number - kFirstFloatNumber];
  for (const auto& [known, format] : kFormats) {
    if (code == known) return format;
  }
  in.fail(tr_format("compression \"{}\" is not supported", printable(decode_text_file(code))));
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

  if (flags & kHasCode) return read_coded_format(in, code);
  if (format.bits == 0 || format.bits > 32 || format.bits % 8 != 0) {
    in.fail(tr_format("{} bits a pixel are not supported", format.bits));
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

PixelBlock read_colours(ByteReader& in, bool may_be_transparent) {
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
  PixelBlock block;
  for (size_t texel = 0; texel < block.size(); ++texel) block[texel] = palette[choices >> (2 * texel) & 3];
  return block;
}

// One channel of BC3, BC4 or BC5. Signed values are shifted, so that 0 is the middle grey.
uint8_t interpolated_channel(uint64_t bits, size_t texel, bool is_signed = false) {
  if (is_signed) bits ^= 0x8080;
  const int a = static_cast<int>(bits & 0xFF);
  const int b = static_cast<int>(bits >> 8 & 0xFF);
  const int choice = static_cast<int>(bits >> (16 + 3 * texel) & 7);
  if (choice < 2) return static_cast<uint8_t>(choice == 0 ? a : b);
  if (a > b) return between(a, b, choice - 1, 7);
  if (choice < 6) return between(a, b, choice - 1, 5);
  return choice == 6 ? 0 : 255;
}

PixelBlock read_channels(ByteReader& in, const PixelFormat& format) {
  const auto reds = in.read<uint64_t>();
  const bool is_grey = format.encoding == Encoding::kBc4;
  const uint64_t greens = is_grey ? reds : in.read<uint64_t>();
  PixelBlock block;
  for (size_t texel = 0; texel < block.size(); ++texel) {
    const uint8_t red = interpolated_channel(reds, texel, format.is_signed);
    block[texel] = {red, interpolated_channel(greens, texel, format.is_signed), is_grey ? red : uint8_t{0}};
  }
  return block;
}

PixelBlock read_block(ByteReader& in, const PixelFormat& format) {
  using enum Encoding;
  if (format.encoding == kBc1) return read_colours(in, true);
  if (format.encoding == kBc4 || format.encoding == kBc5) return read_channels(in, format);
  if (format.encoding == kBc6h) return decode_bc6h(in.read<BptcBlock>(), format.is_signed);
  if (format.encoding == kBc7) return decode_bc7(in.read<BptcBlock>());
  const auto alphas = in.read<uint64_t>();
  PixelBlock block = read_colours(in, false);
  for (size_t texel = 0; texel < block.size(); ++texel) {
    block[texel].a = format.encoding == kBc2 ? static_cast<uint8_t>((alphas >> (4 * texel) & 15) * 17)
                                             : interpolated_channel(alphas, texel);
  }
  return block;
}

glm::vec4 read_wide_pixel(ByteReader& in, const PixelFormat& format) {
  if (format.encoding == Encoding::kRgba16) return glm::unpackUnorm4x16(in.read<uint64_t>());
  if (format.encoding == Encoding::kRgb9E5) return {glm::unpackF3x9_E1x5(in.read<uint32_t>()), 1};
  if (format.encoding == Encoding::kR11G11B10) {
    // Each is a half-precision float without its sign and its lowest bits.
    const auto bits = in.read<uint32_t>();
    return {glm::unpackHalf1x16((bits & 0x7FF) << 4), glm::unpackHalf1x16((bits >> 11 & 0x7FF) << 4),
            glm::unpackHalf1x16(bits >> 22 << 5), 1};
  }
  glm::vec4 value(0, 0, 0, 1);
  for (int channel = 0; channel < format.channels; ++channel)
    value[channel] =
        format.bits / format.channels == 16 ? glm::unpackHalf1x16(in.read<uint16_t>()) : in.read<float>();
  return format.channels == 1 ? glm::vec4(glm::vec3(value.r), 1) : value;
}

Pixel read_pixel(ByteReader& in, const PixelFormat& format) {
  if (format.encoding == Encoding::kMasks) return unpack_pixel(read_bits(in, format.bits / 8), format.masks);
  const glm::vec4 value = read_wide_pixel(in, format);
  return {channel_from_float(value.r), channel_from_float(value.g), channel_from_float(value.b),
          channel_from_float(value.a)};
}

void read_blocks(ByteReader& in, const PixelFormat& format, Image& image) {
  for (int top = 0; top < image.height; top += 4) {
    for (int left = 0; left < image.width; left += 4) {
      const PixelBlock block = read_block(in, format);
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
  in.begin_section(N_("DDS header"));
  in.take(12);
  const auto [height, width] = in.read<std::array<uint32_t, 2>>();
  in.take(60);
  const PixelFormat format = read_pixel_format(in);

  in.begin_section(N_("DDS pixels"));
  // No format takes under half a byte a pixel.
  if (uint64_t{width} * height / 2 > in.bytes_left()) in.fail(tr("the file ends too early"));
  Image image(width, height);
  if (format.encoding < Encoding::kBc1) {
    for (Pixel& pixel : image.pixels) pixel = read_pixel(in, format);
  } else {
    read_blocks(in, format, image);
  }
  return image;
}

}  // namespace odori
