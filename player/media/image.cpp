#include "player/media/image.h"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <SDL_surface.h>
#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include "formats/problems.h"
#include "player/media/dds.h"

namespace odori {
namespace {

void require_sane_size(int64_t width, int64_t height) {
  if (std::min(width, height) >= 1 && std::max(width, height) <= Image::kLargestSide) return;
  throw Error(fmt::format("a size of {}x{} is outside the limit of 1 to {} pixels a side", width, height,
                          Image::kLargestSide));
}

// SDL, unlike stb, reads run-length BMPs. It takes the fourth byte for alpha unless that is zero
// throughout, as MMD does.
Image decode_bmp(ByteView bytes) {
  ByteReader header(bytes);
  header.take(14);
  constexpr uint32_t kOldestHeaderBytes = 12;  // Whose sizes have 16 bits.
  if (header.read<uint32_t>() != kOldestHeaderBytes) {
    const int64_t width = header.read<int32_t>();
    require_sane_size(width, std::abs(int64_t{header.read<int32_t>()}));
  }
  using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;
  const Surface stored(SDL_LoadBMP_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1),
                       SDL_FreeSurface);
  if (!stored) throw Error(fmt::format("a damaged BMP ({})", SDL_GetError()));
  const Surface rgba(SDL_ConvertSurfaceFormat(stored.get(), SDL_PIXELFORMAT_RGBA32, 0), SDL_FreeSurface);
  if (!rgba) throw Error(fmt::format("an unusual BMP ({})", SDL_GetError()));

  Image image(rgba->w, rgba->h);
  std::copy_n(static_cast<const Pixel*>(rgba->pixels), image.pixels.size(), image.pixels.begin());
  return image;
}

Image decode_with_stb(ByteView bytes) {
  const auto size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (!stbi_info_from_memory(bytes.data(), size, &width, &height, nullptr)) {
    throw Error("not a BMP, PNG, JPEG, TGA or DDS image");
  }
  require_sane_size(width, height);
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(bytes.data(), size, &width, &height, nullptr, 4), stbi_image_free);
  if (!pixels) throw Error("the image is damaged or cut short");
  Image image(width, height);
  std::copy_n(reinterpret_cast<const Pixel*>(pixels.get()), image.pixels.size(), image.pixels.begin());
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

Image decode_image(ByteView bytes) {
  if (as_text(bytes).starts_with("BM")) return decode_bmp(bytes);
  if (as_text(bytes).starts_with("DDS ")) return decode_dds(bytes);
  return decode_with_stb(bytes);
}

Bytes encode_png(const Image& image) {
  ByteWriter file;
  if (!stbi_write_png_to_func(append_to_writer, &file, image.width, image.height, 4, image.pixels.data(),
                              0)) {
    throw Error("there is not enough memory to encode the picture");
  }
  return file.finish();
}

Bytes encode_tga(const Image& image) {
  ByteWriter file;
  stbi_write_tga_to_func(append_to_writer, &file, image.width, image.height, 4, image.pixels.data());
  return file.finish();
}

Image shrink_to_fit(const Image& image, int side) {
  Image shrunk(std::min(image.width, side), std::min(image.height, side));
  stbir_resize_uint8(&image.pixels.front().r, image.width, image.height, 0, &shrunk.pixels.front().r,
                     shrunk.width, shrunk.height, 0, 4);
  return shrunk;
}

}  // namespace odori
