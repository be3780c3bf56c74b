#include "formats/import/imported_file.h"

#include <cmath>

#include "base/limits.h"

namespace odori {

void add_weight(Vertex& vertex, int32_t joint, float weight) {
  for (int slot = 0; slot < 4; ++slot) {
    if (weight <= vertex.weights[slot]) continue;
    std::swap(weight, vertex.weights[slot]);
    std::swap(joint, vertex.bones[slot]);
  }
}

uint32_t ImportedClip::last_frame() const {
  require_within(kClipLengthLimit, static_cast<uint64_t>(std::clamp(length, 0.0, 1e15)));
  return static_cast<uint32_t>(std::max(length * kFramesPerSecond + 0.01, 0.0));
}

void shade_plainly(Lighting lighting, MToon& mtoon) {
  mtoon.shades_its_base = true;
  mtoon.factors[MToon::kShade] = glm::vec4(lighting == Lighting::kUnlit ? 1 : 0.4f);
  mtoon.toony = 0.2f;
}

float linear_from_srgb(float value) {
  return value <= 0.04045f ? value / 12.92f : rounded::pow((value + 0.055f) / 1.055f, 2.4f);
}

glm::vec4 linear_from_srgb(const glm::vec4& colour) {
  return {linear_from_srgb(colour.r), linear_from_srgb(colour.g), linear_from_srgb(colour.b), colour.a};
}

}  // namespace odori
