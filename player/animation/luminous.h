// How models and stages that were made for そぼろ's AutoLuminous effect say what glows and blinks.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "formats/model/model.h"
#include "formats/model/motion.h"

namespace odori {

// What the material's texture is multiplied by. It is black unless the specular is black and its power over
// 100. A morph can change that power, but not the colour.
glm::vec3 emission_of(const Shading& authored, const Shading& morphed);
// What the glow of its vertices is multiplied by.
float vertex_glow_gain(const Shading& morphed);

// What a vertex emits by its extra UVs. shaders/surface.vert reads it.
struct VertexGlow {
  glm::vec3 colour{0};
  // 0 multiplies the colour by the texture, 1 ignores that, and 2 takes its bright parts.
  float texture_use = 0;
  float texture_cut = 0;  // Taken off the texture first.
};

// Whether extra UV 1 marks the vertex as one that glows.
bool has_vertex_glow(const Model& model, VertexIndex vertex);

// A PMX can give each vertex a colour of its own and make it blink, and UV morphs can change both.
class GlowingVertices {
 public:
  explicit GlowingVertices(const Model& model);

  // By vertex. It is empty if none of the model's vertices glows, as is usual.
  std::span<const VertexGlow> at(const Model& model, std::span<const float> morph_weights, Seconds clock);
  bool empty() const { return glows_.empty(); }

 private:
  std::vector<std::array<glm::vec4, 3>> morphed_uvs_;
  std::vector<VertexGlow> glows_;
};

// The morphs that turn a model's glow up and down. They go by name, and usually move nothing.
class LightMorphs {
 public:
  explicit LightMorphs(const Model& model);

  // What all of the model's emission is multiplied by.
  float gain(std::span<const float> morph_weights, Frame at) const;
  // The time as its colour sequences have it.
  Seconds clock(std::span<const float> morph_weights, Frame at) const;

 private:
  enum Kind : uint8_t {
    kUp,
    kUpSteeply,
    kOff,
    kPulse,
    kBlink,
    kDuty,
    kLeast,
    kClockUp,
    kClockDown,
    kKindCount
  };

  float weight(Kind kind, std::span<const float> morph_weights) const;

  std::array<MorphIndex, kKindCount> morphs_{};
};

}  // namespace odori
