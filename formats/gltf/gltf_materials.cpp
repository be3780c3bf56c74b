#include "base/limits.h"
#include "base/text.h"
#include "formats/gltf/gltf_parts.h"

namespace odori {
namespace {

void read_gltf_images(GltfFile& gltf, ImportedFile& file, Warnings& warnings) {
  require_within(kTextureLimit, gltf.root()["images"].size(), N_("textures"));
  uint64_t bytes = 0;
  for (const LenientJson item : gltf.root()["images"].items()) {
    ImportedImage image{.name = std::string(item["name"].text())};
    if (image.name.empty()) image.name = fmt::format("image {}", file.images.size());
    const std::string_view uri = item["uri"].text();
    if (item["bufferView"].index() != kNone) {
      const ByteView view = gltf.view(item["bufferView"]);
      image.bytes.assign(view.begin(), view.end());
    } else if (std::optional<Bytes> data = data_of_uri(uri)) {
      image.bytes = std::move(*data);
    } else if (const std::optional<std::string> path = path_of_uri(uri)) {
      image.name = *path;
    } else {
      warnings.push_back(
          tr_format("\"{}\" is outside the file's own folder, so it is not read", printable(uri)));
      image.name.clear();
    }
    require_within(kFileLimit, mebibytes(bytes += image.bytes.size()), N_("textures"));
    file.images.push_back(std::move(image));
  }
  for (const LenientJson texture : gltf.root()["textures"].items()) {
    if (texture["source"] || !texture["extensions"]["KHR_texture_basisu"]) continue;
    warnings.emplace_back(
        tr("it has KTX2 textures, which odori does not read; export it again with PNG, JPEG or WebP"));
    break;
  }
}

glm::vec4 colour_of(LenientJson list, const glm::vec4& otherwise) {
  return glm::clamp(list.vector(otherwise), 0.0f, 1000.0f);
}

MToonMap map_at(const GltfFile& gltf, LenientJson texture_info) {
  return read_gltf_map(gltf, texture_info["index"].index());
}

// Exporters give all of a material's textures the same transform.
void read_uv_transform(LenientJson texture_info, MToon& mtoon) {
  const LenientJson transform = texture_info["extensions"]["KHR_texture_transform"];
  if (!transform) return;
  mtoon.factors[MToon::kUvTransform] = {transform["scale"].vector(glm::vec2(1)),
                                        transform["offset"].vector(glm::vec2(0))};
  mtoon.uv_radians = transform["rotation"].number();
}

void read_mtoon(const GltfFile& gltf, LenientJson from, MToon& mtoon) {
  for (const auto& [map, key] : {std::pair(MToon::kShadeMap, "shadeMultiplyTexture"),
                                 {MToon::kMatcapMap, "matcapTexture"},
                                 {MToon::kRimMap, "rimMultiplyTexture"},
                                 {MToon::kShiftMap, "shadingShiftTexture"},
                                 {MToon::kOutlineMap, "outlineWidthMultiplyTexture"},
                                 {MToon::kUvMaskMap, "uvAnimationMaskTexture"}})
    mtoon.maps[map] = map_at(gltf, from[key]);
  for (const auto& [factor, key] : {std::pair(MToon::kShade, "shadeColorFactor"),
                                    {MToon::kMatcap, "matcapFactor"},
                                    {MToon::kRim, "parametricRimColorFactor"},
                                    {MToon::kOutline, "outlineColorFactor"}})
    mtoon.factors[factor] = colour_of(from[key], mtoon.factors[factor]);
  for (const auto& [value, key] : {std::pair(&mtoon.shading_shift, "shadingShiftFactor"),
                                   {&mtoon.toony, "shadingToonyFactor"},
                                   {&mtoon.rim_power, "parametricRimFresnelPowerFactor"},
                                   {&mtoon.rim_lift, "parametricRimLiftFactor"},
                                   {&mtoon.rim_lighting_mix, "rimLightingMixFactor"},
                                   {&mtoon.outline_width, "outlineWidthFactor"},
                                   {&mtoon.outline_lighting_mix, "outlineLightingMixFactor"},
                                   {&mtoon.uv_speed.x, "uvAnimationScrollXSpeedFactor"},
                                   {&mtoon.uv_speed.y, "uvAnimationScrollYSpeedFactor"},
                                   {&mtoon.uv_speed.z, "uvAnimationRotationSpeedFactor"}})
    *value = from[key].number(*value);
  mtoon.shift_map_scale = from["shadingShiftTexture"]["scale"].number(1);
  mtoon.queue = static_cast<int32_t>(from["renderQueueOffsetNumber"].number());
  if (mtoon.alpha_mode == AlphaMode::kBlend && from["transparentWithZWrite"].flag())
    mtoon.alpha_mode = AlphaMode::kBlendWithDepth;
  if (from["outlineWidthMode"].text() == "screenCoordinates") mtoon.outline_mode = OutlineMode::kScreen;
  if (from["outlineWidthMode"].text() != "worldCoordinates") return;
  mtoon.outline_mode = OutlineMode::kWorld;
  mtoon.outline_width *= kUnitsAMetre;
}

Material read_gltf_material(const GltfFile& gltf, LenientJson from) {
  Material material{.name = std::string(from["name"].text()),
                    .two_sided = from["doubleSided"].flag(),
                    .uses_vertex_colour = true};
  MToon& mtoon = material.mtoon;
  const LenientJson extensions = from["extensions"];
  const LenientJson older = extensions["KHR_materials_pbrSpecularGlossiness"];
  const LenientJson base = older ? older["diffuseTexture"] : from["pbrMetallicRoughness"]["baseColorTexture"];
  mtoon.maps[MToon::kBaseMap] = map_at(gltf, base);
  mtoon.maps[MToon::kEmissionMap] = map_at(gltf, from["emissiveTexture"]);
  read_uv_transform(from["emissiveTexture"], mtoon);
  read_uv_transform(base, mtoon);
  mtoon.factors[MToon::kBase] = colour_of(
      older ? older["diffuseFactor"] : from["pbrMetallicRoughness"]["baseColorFactor"], glm::vec4(1));
  mtoon.factors[MToon::kEmission] =
      colour_of(from["emissiveFactor"], glm::vec4(0)) *
      extensions["KHR_materials_emissive_strength"]["emissiveStrength"].number(1);
  mtoon.alpha_cutoff = from["alphaCutoff"].number(mtoon.alpha_cutoff);
  if (from["alphaMode"].text() == "MASK") mtoon.alpha_mode = AlphaMode::kMask;
  // Outside VRM, whole bodies are often marked so, and would be seen through themselves if they wrote no
  // depth.
  if (from["alphaMode"].text() == "BLEND")
    mtoon.alpha_mode = is_vrm(gltf) ? AlphaMode::kBlend : AlphaMode::kBlendWithDepth;

  if (const LenientJson toon = extensions["VRMC_materials_mtoon"]; toon && !vrm0_of(gltf)) {
    read_mtoon(gltf, toon, mtoon);
    material.uses_vertex_colour = false;
  } else {
    shade_plainly(extensions["KHR_materials_unlit"] ? Lighting::kUnlit : Lighting::kSoft, mtoon);
  }
  return material;
}

}  // namespace

MToonMap read_gltf_map(const GltfFile& gltf, int32_t texture) {
  constexpr uint64_t kClampToEdge = 33071;
  constexpr uint64_t kMirroredRepeat = 33648;
  constexpr uint64_t kNearest = 9728;
  const LenientJson item = gltf.root()["textures"].item(texture);
  const LenientJson source =
      item["source"] ? item["source"] : item["extensions"]["EXT_texture_webp"]["source"];
  const LenientJson sampler = gltf.root()["samplers"].item(item["sampler"].index());
  const auto wrap = [&](const char* key) {
    if (sampler[key].count() == kClampToEdge) return TextureWrap::kClamp;
    return sampler[key].count() == kMirroredRepeat ? TextureWrap::kMirror : TextureWrap::kRepeat;
  };
  return {source.index() < gltf.root()["images"].size() ? source.index() : kNone,
          {wrap("wrapS"), wrap("wrapT")},
          sampler["magFilter"].count() == kNearest};
}

void read_gltf_materials(GltfFile& gltf, ImportedFile& file, Warnings& warnings) {
  read_gltf_images(gltf, file, warnings);
  const LenientJson materials = gltf.root()["materials"];
  require_within(kMaterialLimit, materials.size() + 1, N_("materials"));
  for (int32_t index = 0; index <= materials.size(); ++index) {
    file.materials.push_back(read_gltf_material(gltf, materials.item(index)));
    read_vrm0_material(gltf, vrm0_of(gltf)["materialProperties"].item(index), file.materials.back());
  }
}

}  // namespace odori
