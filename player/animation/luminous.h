// The conventions of そぼろ's AutoLuminous effect, by which models and stages say what glows and how it
// blinks.
#pragma once

#include <array>
#include <span>

#include "formats/model/model.h"
#include "formats/model/motion.h"

namespace odori {

// What the material's texture is multiplied by. It is black unless the specular is black and its power over
// 100. A morph can change that power, but not the colour.
glm::vec3 emission_of(const Shading& authored, const Shading& morphed);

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
