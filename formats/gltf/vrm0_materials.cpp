// VRM 0.x keeps its materials as Unity's shader properties.
#include <algorithm>

#include "formats/gltf/gltf_parts.h"

namespace odori {
namespace {

void read_vrm0_blending(LenientJson properties, MToon& mtoon) {
  const LenientJson floats = properties["floatProperties"];
  const LenientJson keywords = properties["keywordMap"];
  const std::string_view shader = properties["shader"].text();
  mtoon.alpha_mode =
      static_cast<AlphaMode>(std::array{0, 1, 3, 2}[std::min<size_t>(floats["_BlendMode"].count(), 3)]);
  if (keywords["_ALPHATEST_ON"].flag() || shader.ends_with("Cutout")) mtoon.alpha_mode = AlphaMode::kMask;
  if (keywords["_ALPHABLEND_ON"].flag() || shader.ends_with("Transparent"))
    mtoon.alpha_mode = floats["_ZWrite"].number() == 1 ? AlphaMode::kBlendWithDepth : AlphaMode::kBlend;
  if (shader.ends_with("ZWrite")) mtoon.alpha_mode = AlphaMode::kBlendWithDepth;
  mtoon.alpha_cutoff = floats["_Cutoff"].number(0.5f);
  mtoon.queue = static_cast<int32_t>(properties["renderQueue"].number());
}

void read_vrm0_toon(const GltfFile& gltf, LenientJson properties, Material& material) {
  MToon& mtoon = material.mtoon;
  const LenientJson floats = properties["floatProperties"];
  for (const auto& [map, key] : {std::pair(MToon::kShadeMap, "_ShadeTexture"),
                                 {MToon::kEmissionMap, "_EmissionMap"},
                                 {MToon::kMatcapMap, "_SphereAdd"},
                                 {MToon::kRimMap, "_RimTexture"},
                                 {MToon::kOutlineMap, "_OutlineWidthTexture"},
                                 {MToon::kUvMaskMap, "_UvAnimMaskTexture"}})
    mtoon.maps[map] = read_gltf_map(gltf, properties["textureProperties"][key].index());
  if (mtoon.maps[MToon::kShadeMap].texture == kNone)
    mtoon.maps[MToon::kShadeMap] = mtoon.maps[MToon::kBaseMap];

  // The shade fades between these two values of N·L.
  const float dark = floats["_ShadeShift"].number();
  const float light = 1 + (dark - 1) * floats["_ShadeToony"].number(0.9f);
  mtoon.shading_shift = -(dark + light) / 2;
  mtoon.toony = 1 - (light - dark) / 2;
  mtoon.rim_power = floats["_RimFresnelPower"].number(1);
  mtoon.rim_lift = floats["_RimLift"].number();

  mtoon.outline_mode = static_cast<OutlineMode>(std::min<uint64_t>(floats["_OutlineWidthMode"].count(), 2));
  mtoon.outline_width = floats["_OutlineWidth"].number() *
                        (mtoon.outline_mode == OutlineMode::kWorld ? 0.01f * kUnitsAMetre : 0.005f);
  mtoon.outline_lighting_mix =
      floats["_OutlineColorMode"].count() == 1 ? floats["_OutlineLightingMix"].number(1) : 0;
  mtoon.uv_speed = {floats["_UvAnimScrollX"].number(), -floats["_UvAnimScrollY"].number(),
                    2 * kPi * floats["_UvAnimRotation"].number()};
  material.two_sided = floats["_CullMode"].count(2) == 0;
  mtoon.shows_backs_only = floats["_CullMode"].count(2) == 1;
}

}  // namespace

std::optional<std::pair<MToon::Factor, glm::vec4>> vrm0_factor(std::string_view property, LenientJson value) {
  const glm::vec4 numbers = value.vector(glm::vec4(1));
  // Unity's V points up.
  const auto uv_transform = [](glm::vec2 scale, glm::vec2 offset) {
    return std::pair(MToon::kUvTransform, glm::vec4(scale, offset.x, 1 - scale.y - offset.y));
  };
  if (property == "_MainTex") return uv_transform({numbers.z, numbers.w}, numbers);
  if (property == "_MainTex_ST") return uv_transform(numbers, {numbers.z, numbers.w});
  const glm::vec4 colour = glm::clamp(numbers, 0.0f, 1000.0f);
  if (property == "_EmissionColor") return {{MToon::kEmission, colour}};
  for (const auto& [factor, key] : {std::pair(MToon::kBase, "_Color"),
                                    {MToon::kShade, "_ShadeColor"},
                                    {MToon::kRim, "_RimColor"},
                                    {MToon::kOutline, "_OutlineColor"}}) {
    if (property == key) return {{factor, linear_from_srgb(colour)}};
  }
  return std::nullopt;
}

void read_vrm0_material(const GltfFile& gltf, LenientJson properties, Material& material) {
  const std::string_view shader = properties["shader"].text();
  if (!shader.starts_with("VRM/")) return;
  MToon& mtoon = material.mtoon;
  const MToon plain = std::exchange(mtoon, {});
  material.uses_vertex_colour = false;
  mtoon.factors[MToon::kBase] = plain.factors[MToon::kBase];
  mtoon.maps[MToon::kBaseMap] = plain.maps[MToon::kBaseMap];
  if (const LenientJson base = properties["textureProperties"]["_MainTex"])
    mtoon.maps[MToon::kBaseMap] = read_gltf_map(gltf, base.index());
  for (const auto& [property, value] : properties["vectorProperties"].members()) {
    if (const auto factor = vrm0_factor(property, value)) mtoon.factors[factor->first] = factor->second;
  }
  read_vrm0_blending(properties, mtoon);
  shader == "VRM/MToon" ? read_vrm0_toon(gltf, properties, material) : shade_plainly(Lighting::kUnlit, mtoon);
}

}  // namespace odori
