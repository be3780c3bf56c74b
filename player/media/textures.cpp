#include "player/media/textures.h"

#include <fmt/format.h>

#include "base/files/file_io.h"
#include "base/text.h"
#include "base/thread_pool.h"
#include "base/translation.h"
#include "player/media/toons.h"

namespace odori {
namespace {

// No more of a file is read until it has proved to be an image. Only JPEG may keep its size far from the
// start.
uint64_t count_source_pixels(const TextureSource& source) {
  constexpr size_t kHeaderBytes = 4096;
  if (const auto* contents = std::get_if<Bytes>(&source)) return count_pixels(*contents);
  const auto* path = std::get_if<std::filesystem::path>(&source);
  if (!path) return 0;
  const Bytes start = read_start_of_file(*path, kHeaderBytes);
  return count_pixels(start.empty() || as_text(start).starts_with("\xFF\xD8") ? read_file(*path) : start);
}

Image load_image(const TextureSource& source) {
  if (const auto* toon = std::get_if<SharedToon>(&source)) return make_shared_toon(toon->index);
  if (const auto* path = std::get_if<std::filesystem::path>(&source)) return decode_image(read_file(*path));
  if (const auto* contents = std::get_if<Bytes>(&source)) return decode_image(*contents);
  return {};
}

constexpr const char* kNoMemory = N_("there is not enough memory");

// Returns what went wrong, or nothing.
template <typename Work>
std::string failure_of(Work work) {
  try {
    work();
    return "";
  } catch (const std::bad_alloc&) {
    return tr(kNoMemory);
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace

Mipmaps make_mipmaps(Image image) {
  Mipmaps levels;
  if (!image.empty()) levels.push_back(std::move(image));
  while (!levels.empty() && levels.back().pixels.size() > 1) levels.push_back(halve(levels.back()));
  return levels;
}

DecodedTextures decode_textures(const ModelAsset& asset) {
  DecodedTextures decoded{std::vector<Mipmaps>(asset.textures.size())};
  std::vector<std::string> failures;
  failures.reserve(asset.textures.size());
  uint64_t pixels = 0;
  for (const TextureSource& source : asset.textures) {
    failures.push_back(failure_of([&] {
      const uint64_t with_this = pixels + count_source_pixels(source);
      require_within(kModelImagesLimit, with_this);
      pixels = with_this;
    }));
  }
  for_each_in_parallel(failures.size(), [&](size_t index) {
    if (failures[index].empty())
      failures[index] =
          failure_of([&] { decoded.images[index] = make_mipmaps(load_image(asset.textures[index])); });
  });
  for (size_t index = 0; index < failures.size(); ++index) {
    if (failures[index].empty()) continue;
    decoded.lacked_memory |= failures[index] == tr(kNoMemory);
    decoded.warnings.push_back(tr_format("texture \"{}\": {}; drawn without it",
                                         printable(asset.model.textures[index]), failures[index]));
  }
  return decoded;
}

}  // namespace odori
