#include "player/animation/luminous.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace odori {
namespace {

// It is 0 for a material that emits nothing.
float power_of(const Shading& morphed) {
  constexpr float kLeastPower = 100;
  return glm::length(morphed.specular) < 0.01f ? std::max(morphed.specular_power - kLeastPower, 0.0f) / 7 : 0;
}

glm::vec3 rgb_of_hsv(const glm::vec3& hsv) {
  const glm::vec3 around = glm::abs(6.0f * glm::fract(hsv.x + glm::vec3(3, 2, 1) / 3.0f) - 3.0f);
  return hsv.z * glm::mix(glm::vec3(1), glm::clamp(around - 1.0f, 0.0f, 1.0f), hsv.y);
}

// A negative period switches on and off, where a positive one pulses.
float blink_level(double period, Seconds clock) {
  if (std::abs(period) < 1e-3) return 1;
  const double phase = glm::fract(clock / std::abs(period));
  if (period < 0) return phase < 0.5 ? 1 : 0;
  return static_cast<float>((1 - std::cos(2 * std::numbers::pi * phase)) / 2);
}

VertexGlow glow_of(const std::array<glm::vec4, 3>& uvs, Seconds clock) {
  const auto& [mark, colour, more] = uvs;
  const int flags = static_cast<int>(std::lround(std::clamp(mark.w, 0.0f, 999.0f)));
  const glm::vec3 rgb = flags / 10 % 10 == 1 ? rgb_of_hsv(colour) : glm::vec3(colour);
  const float level = blink_level(static_cast<double>(mark.z), clock + static_cast<Seconds>(more.y));
  return {glm::clamp(rgb * colour.w * level, 0.0f, 1000.0f), static_cast<float>(flags % 10), more.x};
}

}  // namespace

glm::vec3 emission_of(const Shading& authored, const Shading& morphed) {
  return glm::max(glm::vec3(authored.diffuse) + authored.ambient / 2.0f, 0.0f) * power_of(morphed) / 2.0f;
}

float vertex_glow_gain(const Shading& morphed) { return power_of(morphed) > 0 ? power_of(morphed) : 1; }

bool has_vertex_glow(const Model& model, VertexIndex vertex) {
  constexpr glm::vec2 kMark(0.2f, 0.7f);
  return model.extra_uvs.size() >= 2 && glm::distance(glm::vec2(model.extra_uvs[0][vertex]), kMark) < 0.0015f;
}

GlowingVertices::GlowingVertices(const Model& model) {
  for (VertexIndex vertex = 0; vertex < model.vertices.size() && empty(); ++vertex) {
    if (has_vertex_glow(model, vertex)) glows_.resize(model.vertices.size());
  }
  morphed_uvs_.resize(glows_.size());
}

std::span<const VertexGlow> GlowingVertices::at(const Model& model, std::span<const float> morph_weights,
                                                Seconds clock) {
  if (empty()) return {};
  for (size_t vertex = 0; vertex < glows_.size(); ++vertex) {
    morphed_uvs_[vertex] = {model.extra_uvs[0][vertex], model.extra_uvs[1][vertex],
                            model.extra_uvs.size() > 2 ? model.extra_uvs[2][vertex] : glm::vec4(0)};
  }
  for (size_t morph = 0; morph < morph_weights.size(); ++morph) {
    const auto* slid = std::get_if<UvMorph>(&model.morphs[morph].effect);
    if (!slid || slid->channel < 1 || slid->channel > 3 || morph_weights[morph] == 0) continue;
    for (const auto& shift : slid->entries)
      morphed_uvs_[shift.vertex][slid->channel - 1] += morph_weights[morph] * shift.offset;
  }
  for (VertexIndex vertex = 0; vertex < glows_.size(); ++vertex)
    glows_[vertex] = has_vertex_glow(model, vertex) ? glow_of(morphed_uvs_[vertex], clock) : VertexGlow{};
  return glows_;
}

LightMorphs::LightMorphs(const Model& model) {
  constexpr std::array<const char*, kKindCount> kNames{"LightUp",    "LightUpE", "LightOff",
                                                       "LightBlink", "LightBS",  "LightDuty",
                                                       "LightMin",   "LClockUp", "LClockDown"};
  std::ranges::transform(kNames, morphs_.begin(),
                         [&](const char* name) { return index_of(model.morphs, name); });
}

float LightMorphs::weight(Kind kind, std::span<const float> morph_weights) const {
  return morphs_[kind] == kNone ? 0 : std::clamp(morph_weights[morphs_[kind]], 0.0f, 1.0f);
}

float LightMorphs::gain(std::span<const float> morph_weights, Frame at) const {
  const auto of = [&](Kind kind) { return static_cast<double>(weight(kind, morph_weights)); };
  const auto phase = [&](Kind kind) { return glm::fract(at / kFramesPerSecond / (10 * of(kind))); };
  const double duty = of(kDuty) > 0 ? of(kDuty) : 0.5;
  double level = 1;
  if (of(kPulse) > 0) {
    level = (1 - std::cos(2 * std::numbers::pi * std::min(phase(kPulse) / (2 * duty), 1.0))) / 2;
  } else if (of(kBlink) > 0) {
    level = phase(kBlink) < duty ? 1 : 0;
  }
  return static_cast<float>((1 + 2 * of(kUp)) * std::pow(400.0, of(kUpSteeply)) * (1 - of(kOff)) *
                            std::lerp(of(kLeast), 1.0, level));
}

Seconds LightMorphs::clock(std::span<const float> morph_weights, Frame at) const {
  const float speed = (1 + 5 * weight(kClockUp, morph_weights)) / (1 + 5 * weight(kClockDown, morph_weights));
  return at / kFramesPerSecond * static_cast<double>(speed);
}

}  // namespace odori
