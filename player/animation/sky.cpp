#include "player/animation/sky.h"

#include <algorithm>
#include <span>

#include "base/rounded.h"
#include "player/animation/bounds.h"

namespace odori {
namespace {

using Corners = std::array<glm::vec3, 3>;

// As seen from the origin, in steradians (Van Oosterom and Strackee 1983).
float solid_angle(const Corners& corners) {
  const auto& [a, b, c] = corners;
  const glm::vec3 lengths(glm::length(a), glm::length(b), glm::length(c));
  return 2 * rounded::atan2(std::abs(glm::dot(a, glm::cross(b, c))),
                            lengths.x * lengths.y * lengths.z + glm::dot(a, b) * lengths.z +
                                glm::dot(a, c) * lengths.y + glm::dot(b, c) * lengths.x);
}

// From the origin. The triangle is no nearer than its plane, nor than its box.
float least_distance(const Corners& corners) {
  Box box;
  for (const glm::vec3& corner : corners) box.include(corner);
  const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
  return std::max(glm::length(glm::clamp(glm::vec3(0), box.lower, box.upper)),
                  std::abs(glm::dot(normal, corners[0])) / std::max(glm::length(normal), 1e-12f));
}

bool is_sky(const Model& model, std::span<const VertexIndex> indices) {
  constexpr float kBeyondAnyStage = 100;
  constexpr float kBeyondAnyDance = 45;
  float filled = 0;
  float nearest = std::numeric_limits<float>::max();
  for (size_t first = 0; first + 2 < indices.size(); first += 3) {
    Corners corners;
    for (size_t corner = 0; corner < 3; ++corner)
      corners[corner] = model.vertices[indices[first + corner]].position - kDancersMiddle;
    // A sky box may have a floor.
    if (std::max({corners[0].y, corners[1].y, corners[2].y}) < 0) continue;
    filled += solid_angle(corners);
    nearest = std::min(nearest, least_distance(corners));
  }
  return (nearest > kBeyondAnyStage && filled > 0.5f) || (nearest > kBeyondAnyDance && filled > 1.8f * kPi);
}

}  // namespace

std::vector<bool> find_sky(const Model& model) {
  std::vector<bool> sky;
  sky.reserve(model.materials.size());
  for (size_t first = 0; const Material& material : model.materials) {
    sky.push_back(is_sky(model, std::span(model.indices).subspan(first, material.index_count)));
    first += material.index_count;
  }
  return sky;
}

}  // namespace odori
