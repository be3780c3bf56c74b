// VRM's toon material, as the VRMC_materials_mtoon specification has it. The plain materials of glTF and FBX
// files are drawn as a soft kind of it.
#pragma once

#include <array>
#include <cstdint>

#include "base/transform.h"

namespace odori {

// In the order of drawing.
enum class AlphaMode : uint8_t { kOpaque, kMask, kBlendWithDepth, kBlend };

enum class TextureWrap : uint8_t { kRepeat, kClamp, kMirror };

enum class OutlineMode : uint8_t { kNoOutline, kWorld, kScreen };

struct MToonMap {
  int32_t texture = -1;
  std::array<TextureWrap, 2> wraps{};
  bool is_pixelated = false;

  bool operator==(const MToonMap&) const = default;
};

struct MToon {
  enum Map : uint8_t {
    kBaseMap,
    kShadeMap,
    kEmissionMap,
    kMatcapMap,
    kRimMap,
    kShiftMap,
    kOutlineMap,
    kUvMaskMap,
    kMapCount
  };

  // What an expression can change: colours in linear light, and then the scale and the offset of the UVs.
  enum Factor : uint8_t { kBase, kShade, kEmission, kMatcap, kRim, kOutline, kUvTransform, kFactorCount };
  using Factors = std::array<glm::vec4, kFactorCount>;

  std::array<MToonMap, kMapCount> maps{};
  Factors factors{
      {{1, 1, 1, 1}, {1, 1, 1, 1}, {0, 0, 0, 1}, {1, 1, 1, 1}, {0, 0, 0, 1}, {0, 0, 0, 1}, {1, 1, 0, 0}}};
  AlphaMode alpha_mode = AlphaMode::kOpaque;
  float alpha_cutoff = 0.5f;
  int32_t queue = 0;  // Among those of one alpha mode, the higher is drawn later.
  bool shows_backs_only = false;

  bool shades_its_base = false;  // The shade is then a share of the base colour, with its texture.
  float shading_shift = 0;
  float shift_map_scale = 1;
  float toony = 0.9f;  // At 1 the shade has a hard edge.

  float rim_power = 5;
  float rim_lift = 0;
  float rim_lighting_mix = 1;

  OutlineMode outline_mode = OutlineMode::kNoOutline;
  float outline_width = 0;  // In units, or as a share of the picture's height.
  float outline_lighting_mix = 1;

  float uv_radians = 0;
  glm::vec3 uv_speed{0};  // In a second: along U, along V, and radians about the middle.

  bool operator==(const MToon&) const = default;
};

}  // namespace odori
