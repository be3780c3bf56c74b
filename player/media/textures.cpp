#include "player/media/textures.h"

#include <algorithm>
#include <atomic>
#include <thread>

#include <fmt/core.h>

#include "formats/file_io.h"
#include "formats/text.h"
#include "player/media/toons.h"

namespace odori {
namespace {

Image load_image(const TextureSource& source) {
  if (const auto* toon = std::get_if<SharedToon>(&source)) return make_shared_toon(toon->index);
  if (const auto* path = std::get_if<std::filesystem::path>(&source)) return decode_image(read_file(*path));
  if (const auto* contents = std::get_if<Bytes>(&source)) return decode_image(*contents);
  return {};
}

}  // namespace

DecodedTextures decode_textures(const ModelAsset& asset) {
  Warnings warnings;
  std::vector<Image> images(asset.textures.size());
  std::vector<std::string> failures(images.size());
  std::atomic<size_t> next = 0;
  const auto work = [&] {
    for (size_t index = next++; index < images.size(); index = next++) {
      try {
        images[index] = load_image(asset.textures[index]);
      } catch (const std::exception& error) {
        failures[index] = error.what();
      }
    }
  };
  {
    std::vector<std::jthread> workers;
    while (workers.size() + 1 < std::min<size_t>(std::thread::hardware_concurrency(), images.size())) {
      workers.emplace_back(work);
    }
    work();
  }
  for (size_t index = 0; index < images.size(); ++index) {
    if (failures[index].empty()) continue;
    warnings.push_back(fmt::format("texture \"{}\": {}; drawn without it",
                                   printable(asset.model.textures[index]), failures[index]));
  }
  return {std::move(images), std::move(warnings)};
}

}  // namespace odori
