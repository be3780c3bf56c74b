#include "player/animation/luminous.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace odori {

glm::vec3 emission_of(const Shading& authored, const Shading& morphed) {
  constexpr float kLeastPower = 100;
  if (glm::length(morphed.specular) >= 0.01f || morphed.specular_power <= kLeastPower) return glm::vec3(0);
  return glm::max(glm::vec3(authored.diffuse) + authored.ambient / 2.0f, 0.0f) *
         (morphed.specular_power - kLeastPower) / 14.0f;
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
