#include "player/render/model_textures.h"

#include <algorithm>

#include "player/media/textures.h"
#include "player/media/toons.h"

namespace odori {
namespace {

void upload_image(const Image& image, const GlTexture& texture) {
  const int largest = gl_integer(GL_MAX_TEXTURE_SIZE);
  const Image shrunk =
      std::max(image.width, image.height) > largest ? shrink_to_fit(image, largest) : Image{};
  const Image& fitting = shrunk.empty() ? image : shrunk;
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, fitting.width, fitting.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               fitting.pixels.data());
  glGenerateMipmap(GL_TEXTURE_2D);
}

}  // namespace

ModelTextures::ModelTextures(const ModelAsset& asset) {
  std::vector<Image> images = decode_textures(asset, warnings_);
  const int32_t first_shared_toon = count_of(images);
  for (int toon = 0; toon < kSharedToonCount; ++toon) images.push_back(make_shared_toon(toon));

  std::vector<GLuint> ids(images.size());
  const auto id_of = [&](TextureIndex index) -> GLuint {
    if (index == kNone || images[index].empty()) return 0;
    if (ids[index] == 0) {
      upload_image(images[index], textures_.emplace_back());
      ids[index] = textures_.back().id();
    }
    return ids[index];
  };
  for (const Material& material : asset.model.materials) {
    const TextureIndex toon =
        material.shared_toon == kNone ? material.toon : first_shared_toon + material.shared_toon;
    const TextureIndex sphere = material.sphere_mode == SphereMode::kOff ? kNone : material.sphere;
    MaterialTextures& textures =
        materials_.emplace_back(MaterialTextures{id_of(material.texture), id_of(sphere), id_of(toon)});
    if (textures.toon == 0) continue;
    const Pixel shade = images[toon].at(0, images[toon].height - 1);
    textures.toon_shade = glm::vec3(shade.r, shade.g, shade.b) / 255.0f;
  }
}

}  // namespace odori
