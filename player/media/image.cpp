#include "player/media/image.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cerrno>
#include <cstdlib>
#include <memory>

#include <SDL_surface.h>
#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/decode.h>

#include "base/problems.h"
#include "base/translation.h"
#include "player/media/dds.h"

namespace odori {
namespace {

void require_sane_size(int64_t width, int64_t height) {
  if (std::min(width, height) < 1 || std::max(width, height) > Image::kLargestSide) {
    throw Error(tr_format("a size of {}x{} is outside the limit of 1 to {} pixels a side", width, height,
                          Image::kLargestSide));
  }
  require_within(kImageLimit, width * height);
}

bool is_bmp(ByteView bytes) { return as_text(bytes).starts_with("BM"); }
bool is_dds(ByteView bytes) { return as_text(bytes).starts_with("DDS "); }

bool is_webp(ByteView bytes) {
  return bytes.size() >= 12 && as_text(bytes).starts_with("RIFF") && as_text(bytes).substr(8, 4) == "WEBP";
}
// With its header first, as the standard has it.
bool is_png(ByteView bytes) {
  return bytes.size() >= 24 && as_text(bytes).starts_with("\x89PNG") &&
         as_text(bytes).substr(12, 4) == "IHDR";
}

std::array<int64_t, 2> stated_size(ByteView bytes) {
  // stb would read on to the pixels, past any amount of metadata.
  if (is_png(bytes))
    return {static_cast<int64_t>(big_endian(bytes.subspan(16, 4))),
            static_cast<int64_t>(big_endian(bytes.subspan(20, 4)))};
  ByteReader header(bytes);
  if (is_dds(bytes)) {
    header.begin_section(N_("DDS header"));
    header.take(12);
    const auto [height, width] = header.read<std::array<uint32_t, 2>>();
    return {width, height};
  }
  if (is_bmp(bytes)) {
    constexpr uint32_t kOldestHeaderBytes = 12;
    header.take(14);
    if (header.read<uint32_t>() == kOldestHeaderBytes)
      return {header.read<uint16_t>(), header.read<uint16_t>()};
    return {header.read<int32_t>(), std::abs(int64_t{header.read<int32_t>()})};
  }
  int width = 0;
  int height = 0;
  if (is_webp(bytes)
          ? !WebPGetInfo(bytes.data(), bytes.size(), &width, &height)
          : !stbi_info_from_memory(bytes.data(), static_cast<int>(bytes.size()), &width, &height, nullptr))
    throw Error(tr("not a BMP, PNG, JPEG, TGA, DDS or WebP image"));
  return {width, height};
}

// SDL, unlike stb, reads run-length BMPs. It takes the fourth byte for alpha unless that is zero
// throughout, as MMD does.
Image decode_bmp(ByteView bytes) {
  using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;
  // Some tools leave out the padding after the last row.
  Bytes padded(bytes.size() + 3);
  std::ranges::copy(bytes, padded.begin());
  const Surface stored(SDL_LoadBMP_RW(SDL_RWFromConstMem(padded.data(), static_cast<int>(padded.size())), 1),
                       SDL_FreeSurface);
  const Surface rgba(stored ? SDL_ConvertSurfaceFormat(stored.get(), SDL_PIXELFORMAT_RGBA32, 0) : nullptr,
                     SDL_FreeSurface);
  if (!rgba && SDL_GetError() == std::string_view("Out of memory")) throw std::bad_alloc();
  if (!stored) throw Error(tr_format("a damaged BMP ({})", SDL_GetError()));
  if (!rgba) throw Error(tr_format("an unusual BMP ({})", SDL_GetError()));

  Image image(rgba->w, rgba->h);
  std::copy_n(static_cast<const Pixel*>(rgba->pixels), image.pixels.size(), image.pixels.begin());
  return image;
}

Image decode_with_stb(ByteView bytes) {
  const auto size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  errno = 0;  // stb does not always say that it has run out of memory.
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(bytes.data(), size, &width, &height, nullptr, 4), stbi_image_free);
  if (!pixels && errno == ENOMEM) throw std::bad_alloc();
  if (!pixels) throw Error(tr("the image is damaged or cut short"));
  Image image(width, height);
  std::copy_n(reinterpret_cast<const Pixel*>(pixels.get()), image.pixels.size(), image.pixels.begin());
  return image;
}

Image decode_webp(ByteView bytes) {
  const auto [width, height] = stated_size(bytes);
  Image image(width, height);
  WebPDecoderConfig config;
  WebPInitDecoderConfig(&config);
  config.output.colorspace = MODE_RGBA;
  config.output.is_external_memory = 1;
  config.output.u.RGBA = {reinterpret_cast<uint8_t*>(image.pixels.data()), image.width * 4,
                          image.pixels.size() * 4};
  const VP8StatusCode status = WebPDecode(bytes.data(), bytes.size(), &config);
  if (status == VP8_STATUS_OUT_OF_MEMORY) throw std::bad_alloc();
  if (status == VP8_STATUS_UNSUPPORTED_FEATURE) throw Error(tr("an animated WebP cannot be a texture"));
  if (status != VP8_STATUS_OK) throw Error(tr("the image is damaged or cut short"));
  return image;
}

void append_to_writer(void* writer, void* data, int size) {
  static_cast<ByteWriter*>(writer)->write_bytes(
      {static_cast<const uint8_t*>(data), static_cast<size_t>(size)});
}

}  // namespace

Image::Image(int64_t columns, int64_t rows, Pixel fill)
    : width(static_cast<int>(columns)), height(static_cast<int>(rows)) {
  require_sane_size(columns, rows);
  pixels.assign(columns * rows, fill);
}

uint64_t count_pixels(ByteView start) {
  const auto [width, height] = stated_size(start);
  require_sane_size(width, height);
  return width * height;
}

Image decode_image(ByteView bytes) {
  count_pixels(bytes);
  if (is_bmp(bytes)) return decode_bmp(bytes);
  if (is_webp(bytes)) return decode_webp(bytes);
  return is_dds(bytes) ? decode_dds(bytes) : decode_with_stb(bytes);
}

Bytes encode_png(const Image& image) {
  assert(std::ssize(image.pixels) == int64_t{image.width} * image.height);
  ByteWriter file;
  if (!stbi_write_png_to_func(append_to_writer, &file, image.width, image.height, 4, image.pixels.data(),
                              0)) {
    throw Error(tr("there is not enough memory to encode the picture"));
  }
  return file.finish();
}

Bytes encode_tga(const Image& image) {
  ByteWriter file;
  stbi_write_tga_to_func(append_to_writer, &file, image.width, image.height, 4, image.pixels.data());
  return file.finish();
}

Image halve(const Image& image) {
  Image half(std::max(image.width / 2, 1), std::max(image.height / 2, 1));
  // The two on either side of the new pixel's centre.
  const auto sources = [](int place, int from, int to) {
    const int after = (2 * place + 1) * from / (2 * to);
    return std::pair(std::max(after - 1, 0), after);
  };
  std::vector<std::pair<int, int>> columns(half.width);
  for (int x = 0; x < half.width; ++x) columns[x] = sources(x, image.width, half.width);
  for (int y = 0; y < half.height; ++y) {
    const auto [top, bottom] = sources(y, image.height, half.height);
    for (int x = 0; x < half.width; ++x) {
      const auto [left, right] = columns[x];
      const auto mean = [&](uint8_t Pixel::*channel) {
        return static_cast<uint8_t>((image.at(left, top).*channel + image.at(right, top).*channel +
                                     image.at(left, bottom).*channel + image.at(right, bottom).*channel + 2) /
                                    4);
      };
      half.at(x, y) = {mean(&Pixel::r), mean(&Pixel::g), mean(&Pixel::b), mean(&Pixel::a)};
    }
  }
  return half;
}

}  // namespace odori
