#include "player/render/model_textures.h"

#include <algorithm>

#include "player/media/toons.h"

namespace odori {
namespace {

float least_alpha_of(const Mipmaps& levels) {
  return levels.empty() ? 1
                        : static_cast<float>(std::ranges::min(levels.front().pixels, {}, &Pixel::a).a) / 255;
}

bool ignores_alpha(const Material& material) {
  return material.shading_model == ShadingModel::kMToon && material.mtoon.alpha_mode == AlphaMode::kOpaque;
}

}  // namespace

void upload_image(const Mipmaps& levels, const GlTexture& texture) {
  const int largest = gl_integer(GL_MAX_TEXTURE_SIZE);
  glBindTexture(GL_TEXTURE_2D, texture.id());
  for (int level = 0; const Image& image : levels) {
    if (std::max(image.width, image.height) > largest) continue;
    glTexImage2D(GL_TEXTURE_2D, level++, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
  }
}

ModelTextures::ModelTextures(const Model& model, const DecodedTextures& decoded)
    : warnings_(decoded.warnings), lacks_memory_(decoded.lacked_memory) {
  const int32_t first_shared_toon = count_of(decoded.images);
  std::vector<Mipmaps> shared_toons(kSharedToonCount);
  for (int toon = 0; toon < kSharedToonCount; ++toon)
    shared_toons[toon] = make_mipmaps(make_shared_toon(toon));
  const auto image_of = [&](TextureIndex index) -> const Mipmaps& {
    return index < first_shared_toon ? decoded.images[index] : shared_toons[index - first_shared_toon];
  };

  std::vector<GLuint> ids(decoded.images.size() + shared_toons.size());
  std::vector<float> least_alphas(ids.size(), 1);
  const auto id_of = [&](TextureIndex index) -> GLuint {
    if (index == kNone || image_of(index).empty()) return 0;
    if (ids[index] == 0) {
      upload_image(image_of(index), textures_.emplace_back());
      ids[index] = textures_.back().id();
      least_alphas[index] = least_alpha_of(image_of(index));
    }
    return ids[index];
  };
  for (const Material& material : model.materials) {
    const TextureIndex toon =
        material.shared_toon == kNone ? material.toon : first_shared_toon + material.shared_toon;
    const TextureIndex sphere = material.sphere_mode == SphereMode::kOff ? kNone : material.sphere;
    MaterialTextures& textures =
        materials_.emplace_back(MaterialTextures{id_of(material.texture), id_of(sphere), id_of(toon)});
    std::ranges::transform(material.mtoon.maps, textures.mtoon.begin(), id_of, &MToonMap::texture);
    const bool is_mtoon = material.shading_model == ShadingModel::kMToon;
    if (const TextureIndex base = is_mtoon ? material.mtoon.maps[MToon::kBaseMap].texture : material.texture;
        base != kNone) {
      textures.least_alpha = ignores_alpha(material) ? 1 : least_alphas[base];
      textures.is_screen = !is_mtoon && names_the_screen(model.textures[base]);
    }
    if (textures.sphere != 0) textures.glow_colours = ColourSequence(image_of(sphere).front());
    if (textures.toon == 0) continue;
    const Image& ramp = image_of(toon).front();
    const Pixel shade = ramp.at(0, ramp.height - 1);
    textures.toon_shade = glm::vec3(shade.r, shade.g, shade.b) / 255.0f;
  }
}

}  // namespace odori
