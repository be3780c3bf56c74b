#include "player/render/model_textures.h"

#include <algorithm>

#include "player/media/toons.h"

namespace odori {
namespace {

float least_alpha_of(const Image& image) {
  return static_cast<float>(std::ranges::min(image.pixels, {}, &Pixel::a).a) / 255;
}

glm::vec3 shade_of(const Image& toon) {
  const Pixel shade = toon.at(0, toon.height - 1);
  return glm::vec3(shade.r, shade.g, shade.b) / 255.0f;
}

// Authors often leave the spare part of a texture clear, and a whole wall would then be drawn as if it were
// glass. It goes by the texels whose centres lie in the box round each triangle, and gives up if those
// overlap very much.
bool uses_only_opaque_texels(const Image& image, std::span<const Vertex> vertices,
                             std::span<const VertexIndex> corners) {
  constexpr double kFurthestTexel = 1e9;
  const glm::dvec2 size(image.width, image.height);
  double budget = 8 * size.x * size.y;
  for (; corners.size() >= 3; corners = corners.subspan(3)) {
    const std::array uvs{vertices[corners[0]].uv, vertices[corners[1]].uv, vertices[corners[2]].uv};
    const glm::dvec2 lower = glm::dvec2(glm::min(uvs[0], glm::min(uvs[1], uvs[2]))) * size;
    const glm::dvec2 upper = glm::dvec2(glm::max(uvs[0], glm::max(uvs[1], uvs[2]))) * size;
    // One that is thinner than a texel has the texel that it lies in.
    const glm::dvec2 middle = glm::floor((lower + upper) / 2.0);
    const glm::dvec2 first = glm::min(glm::round(lower), middle);
    const glm::dvec2 count = glm::max(glm::round(upper), middle + 1.0) - first;
    budget -= count.x * count.y;
    if (budget < 0 || glm::length(first) > kFurthestTexel) return false;
    const glm::ivec2 start = glm::mod(first, size);
    for (int y = 0; y < count.y; ++y) {
      for (int x = 0; x < count.x; ++x) {
        if (image.at((start.x + x) % image.width, (start.y + y) % image.height).a != 255) return false;
      }
    }
  }
  return true;
}

// For a base texture that is not opaque all over.
bool can_show_through(const Model& model, const Material& material, const Image& base,
                      std::span<const VertexIndex> corners) {
  if (material.shading_model == ShadingModel::kMToon) return material.mtoon.alpha_mode != AlphaMode::kOpaque;
  const auto moves_uvs = [](const Morph& morph) { return std::holds_alternative<UvMorph>(morph.effect); };
  return std::ranges::any_of(model.morphs, moves_uvs) ||
         !uses_only_opaque_texels(base, model.vertices, corners);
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

ModelTextures::ModelTextures(const Model& model, DecodedTextures decoded)
    : warnings_(std::move(decoded.warnings)), lacks_memory_(decoded.lacked_memory) {
  std::vector<Mipmaps>& images = decoded.images;
  const int32_t first_shared_toon = count_of(images);
  for (int toon = 0; toon < kSharedToonCount; ++toon) images.push_back(make_mipmaps(make_shared_toon(toon)));

  std::map<TextureIndex, GlTexture> objects;
  std::vector<float> least_alphas(images.size(), 1);
  const auto id_of = [&](TextureIndex index) -> GLuint {
    if (index == kNone || images[index].empty()) return 0;
    const auto [object, is_new] = objects.try_emplace(index);
    if (is_new) least_alphas[index] = least_alpha_of(images[index].front());
    return object->second.id();
  };

  for (std::span corners(model.indices); const Material& material : model.materials) {
    const TextureIndex toon =
        material.shared_toon == kNone ? material.toon : first_shared_toon + material.shared_toon;
    const TextureIndex sphere = material.sphere_mode == SphereMode::kOff ? kNone : material.sphere;
    MaterialTextures& textures =
        materials_.emplace_back(MaterialTextures{id_of(material.texture), id_of(sphere), id_of(toon)});
    std::ranges::transform(material.mtoon.maps, textures.mtoon.begin(), id_of, &MToonMap::texture);
    const bool is_mtoon = material.shading_model == ShadingModel::kMToon;
    if (const TextureIndex base = is_mtoon ? material.mtoon.maps[MToon::kBaseMap].texture : material.texture;
        base != kNone) {
      textures.is_screen = !is_mtoon && names_the_screen(model.textures[base]);
      if (least_alphas[base] < 1 &&
          can_show_through(model, material, images[base].front(), corners.first(material.index_count)))
        textures.least_alpha = least_alphas[base];
    }
    corners = corners.subspan(material.index_count);
    if (textures.sphere != 0) {
      textures.glow_colours = ColourSequence(images[sphere].front());
      textures.has_clear_sphere = least_alphas[sphere] < 1;
    }
    if (textures.toon != 0) textures.toon_shade = shade_of(images[toon].front());
  }
  for (auto& [index, object] : objects)
    upload_image(std::exchange(images[index], {}), textures_.emplace_back(std::move(object)));
}

}  // namespace odori
