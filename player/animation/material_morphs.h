#pragma once

#include <span>
#include <vector>

#include "formats/model/model.h"

namespace odori {

// A texture's colour becomes mix(neutral, rgb * multiply.rgb + add.rgb, multiply.a + add.a).
struct Tint {
  glm::vec4 multiply{1};
  glm::vec4 add{0};

  bool operator==(const Tint&) const = default;
};

struct MorphedMaterial {
  Shading shading;
  Tint texture;
  Tint sphere;
  Tint toon;
  MToon::Factors mtoon{};
};

// Each value becomes base * (product of the multiplying morphs) + (sum of the adding ones), whatever their
// order.
void morph_materials(const Model& model, const std::vector<float>& weights,
                     std::span<MorphedMaterial> materials);

}  // namespace odori
