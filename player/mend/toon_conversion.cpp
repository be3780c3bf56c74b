// The nearest that MMD's materials come to MToon.
#include <glm/gtc/type_precision.hpp>

#include "base/translation.h"
#include "player/media/textures.h"
#include "player/mend/mend.h"

namespace odori {
namespace {

// MMD multiplies colours as they are shown.
glm::vec3 as_shown(const glm::vec3& linear) {
  return glm::pow(glm::clamp(linear, 0.0f, 1.0f), glm::vec3(1 / 2.2f));
}

glm::vec3 mean_colour(const Mipmaps& texture) {
  if (texture.empty()) return glm::vec3(1);
  const Pixel& mean = texture.back().pixels.front();
  return glm::vec3(mean.r, mean.g, mean.b) / 255.0f;
}

// Under MMD's usual light, of 0.6, these two add up to the colour.
Shading shading_for(const MToon& mtoon, const MToon::Factors& factors) {
  const glm::vec3 glow =
      mtoon.maps[MToon::kEmissionMap].texture == kNone ? glm::vec3(factors[MToon::kEmission]) : glm::vec3(0);
  const glm::vec3 colour = as_shown(glm::vec3(factors[MToon::kBase]) + glow);
  const float alpha = factors[MToon::kBase].a;
  const float cut_alpha = mtoon.alpha_mode == AlphaMode::kMask && alpha < mtoon.alpha_cutoff ? 0 : 1;
  // An edge of size 1 is about this many units wide on a full shot, and this share of its height.
  const float edge = mtoon.outline_width / (mtoon.outline_mode == OutlineMode::kWorld ? 0.03f : 0.0012f);
  return {.diffuse = {0.8f * colour, mtoon.alpha_mode >= AlphaMode::kBlendWithDepth ? alpha : cut_alpha},
          .ambient = 0.52f * colour,
          .edge_colour = {as_shown(factors[MToon::kOutline]), 1},
          .edge_size = std::min(edge, 2.0f)};
}

glm::vec2 moved_uv(const glm::vec2& uv, const glm::vec4& transform, float radians) {
  const glm::vec2 scaled = uv * glm::vec2(transform);
  return std::cos(radians) * scaled + std::sin(radians) * glm::vec2(scaled.y, -scaled.x) +
         glm::vec2(transform.z, transform.w);
}

class ToonConverter {
 public:
  ToonConverter(ModelAsset& asset, Warnings& warnings)
      : asset_(asset),
        model_(asset.model),
        decoded_(decode_textures(asset)),
        names_(std::exchange(model_.textures, {})),
        owners_(model_.vertices.size(), kNone) {
    std::ranges::copy(decoded_.warnings, std::back_inserter(warnings));
    asset.textures.clear();
    std::span<const VertexIndex> rest = model_.indices;
    for (MaterialIndex index = 0; const Material& material : model_.materials) {
      for (const VertexIndex vertex : rest.first(material.index_count)) owners_[vertex] = index;
      rest = rest.subspan(material.index_count);
      ++index;
    }
  }

  void convert() {
    for (const Expression& expression : model_.expressions) {
      for (const MToonShift& shift : expression.shifts) add_morph_for(shift, expression.morph);
    }
    for (size_t vertex = 0; vertex < owners_.size(); ++vertex) {
      if (owners_[vertex] == kNone) continue;
      const MToon& mtoon = model_.materials[owners_[vertex]].mtoon;
      model_.vertices[vertex].uv =
          moved_uv(model_.vertices[vertex].uv, mtoon.factors[MToon::kUvTransform], mtoon.uv_radians);
    }
    for (Material& material : model_.materials) convert(material);
    model_.extra_uvs.clear();
  }

 private:
  const Mipmaps& image_of(const MToonMap& map) const {
    static const Mipmaps none;
    return map.texture == kNone ? none : decoded_.images[map.texture];
  }

  TextureIndex add_texture(const std::string& name, const Image& image) {
    Bytes png = encode_png(image);
    const auto [known, is_new] = written_.emplace(fingerprint_of(as_text(png)), count_of(model_.textures));
    if (is_new) {
      model_.textures.push_back(name.substr(0, name.rfind('.')) + ".png");
      asset_.textures.emplace_back(std::move(png));
    }
    return known->second;
  }

  // MMD blends by any alpha that a texture has, so what MToon ignores or cuts by is settled here.
  TextureIndex add_map(const MToonMap& map, AlphaMode mode, float cutoff) {
    if (image_of(map).empty()) return kNone;
    const auto [known, is_new] = maps_.emplace(std::tuple(map.texture, mode, cutoff), kNone);
    if (!is_new) return known->second;
    Image image = image_of(map).front();
    for (Pixel& pixel : image.pixels) {
      if (mode < AlphaMode::kBlendWithDepth)
        pixel.a = mode == AlphaMode::kOpaque || static_cast<float>(pixel.a) >= 255 * cutoff ? 255 : 0;
    }
    return known->second = add_texture(names_[map.texture], image);
  }

  // White where the light falls, and below that the shade as a share of the lit colour.
  TextureIndex add_ramp(const MToon& mtoon) {
    constexpr int kSide = 32;
    glm::vec3 shade =
        as_shown(mtoon.factors[MToon::kShade]) * mean_colour(image_of(mtoon.maps[MToon::kShadeMap]));
    if (!mtoon.shades_its_base)
      shade /= glm::max(
          as_shown(mtoon.factors[MToon::kBase]) * mean_colour(image_of(mtoon.maps[MToon::kBaseMap])), 0.02f);
    Image ramp(kSide, kSide);
    for (int row = 0; row < kSide; ++row) {
      const float facing = 1 - static_cast<float>(2 * row + 1) / kSide + mtoon.shading_shift;
      const float lit = std::clamp(0.5f + facing / std::max(2 - 2 * mtoon.toony, 0.1f), 0.0f, 1.0f);
      const glm::u8vec3 colour(255.0f * glm::mix(glm::min(shade, 1.0f), glm::vec3(1), lit) + 0.5f);
      std::fill_n(&ramp.at(0, row), kSide, Pixel{colour.r, colour.g, colour.b});
    }
    return add_texture("shade", ramp);
  }

  void convert(Material& material) {
    const MToon mtoon = std::exchange(material.mtoon, {});
    material.shading_model = ShadingModel::kToon;
    material.shading = shading_for(mtoon, mtoon.factors);
    // MToon tints an outline by the surface that it runs along.
    material.shading.edge_colour *= glm::vec4(
        glm::mix(glm::vec3(1),
                 as_shown(mtoon.factors[MToon::kBase]) * mean_colour(image_of(mtoon.maps[MToon::kBaseMap])),
                 mtoon.outline_lighting_mix),
        1);
    material.has_edge = mtoon.outline_mode != OutlineMode::kNoOutline && mtoon.outline_width > 0;
    material.uses_vertex_colour = false;
    material.texture = add_map(mtoon.maps[MToon::kBaseMap], mtoon.alpha_mode, mtoon.alpha_cutoff);
    material.sphere = add_map(mtoon.maps[MToon::kMatcapMap], AlphaMode::kOpaque, 0);
    material.sphere_mode = material.sphere == kNone ? SphereMode::kOff : SphereMode::kAdd;
    material.toon = add_ramp(mtoon);
  }

  void add_morph_for(const MToonShift& shift, MorphIndex group) {
    const MToon& mtoon = model_.materials[shift.material].mtoon;
    MToon::Factors factors = mtoon.factors;
    factors[shift.factor] += shift.change;
    Morph morph{.name = track_alias(model_.morphs[group].name, count_of(model_.morphs)),
                .panel = MorphPanel::kHidden};
    if (shift.factor == MToon::kUvTransform) {
      UvMorph uvs;
      for (VertexIndex vertex = 0; vertex < owners_.size(); ++vertex) {
        if (owners_[vertex] == shift.material)
          uvs.entries.push_back(
              {vertex, {moved_uv(model_.vertices[vertex].uv, shift.change, mtoon.uv_radians), 0, 0}});
      }
      morph.effect = std::move(uvs);
    } else {
      const Shading from = shading_for(mtoon, mtoon.factors);
      const Shading to = shading_for(mtoon, factors);
      const glm::vec4 no_tint(0);
      morph.effect = MaterialMorph{{{shift.material,
                                     true,
                                     {to.diffuse - from.diffuse,
                                      {},
                                      0,
                                      to.ambient - from.ambient,
                                      to.edge_colour - from.edge_colour,
                                      0},
                                     no_tint,
                                     no_tint,
                                     no_tint}}};
    }
    std::get<GroupMorph>(model_.morphs[group].effect).entries.push_back({count_of(model_.morphs)});
    model_.morphs.push_back(std::move(morph));
  }

  ModelAsset& asset_;
  Model& model_;
  DecodedTextures decoded_;
  std::vector<std::string> names_;     // Of the textures that it had.
  std::vector<MaterialIndex> owners_;  // By vertex.
  std::map<std::tuple<TextureIndex, AlphaMode, float>, TextureIndex> maps_;
  std::map<std::string, TextureIndex> written_;  // By fingerprint.
};

}  // namespace

void convert_materials(ModelAsset& asset, Warnings& warnings) {
  const Model& model = asset.model;
  if (!model.extra_uvs.empty() && std::ranges::any_of(model.materials, &Material::uses_vertex_colour))
    warnings.emplace_back(tr("MMD does not show the colours of its vertices, so they are left out"));
  if (std::ranges::any_of(model.materials,
                          [](const Material& material) { return material.mtoon.uv_speed != glm::vec3(0); }))
    warnings.emplace_back(tr("its moving textures stand still in MMD"));
  ToonConverter(asset, warnings).convert();
}

}  // namespace odori
