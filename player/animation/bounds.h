// How much room a posed model takes, without skinning it.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "player/animation/pose.h"

namespace odori {

struct Box {
  glm::vec3 lower{std::numeric_limits<float>::max()};
  glm::vec3 upper{std::numeric_limits<float>::lowest()};

  bool empty() const { return lower.x > upper.x; }
  glm::vec3 centre() const { return (lower + upper) / 2.0f; }
  glm::vec3 size() const { return upper - lower; }

  void include(const Box& other) { *this = {glm::min(lower, other.lower), glm::max(upper, other.upper)}; }
  void include(const glm::vec3& point) { include(Box{point, point}); }

  // The box around this one once it is moved, turned or sheared.
  Box transformed(const glm::mat4& matrix) const {
    if (empty()) return {};
    const glm::vec3 middle = matrix * glm::vec4(centre(), 1);
    const glm::vec3 half =
        glm::mat3(glm::abs(matrix[0]), glm::abs(matrix[1]), glm::abs(matrix[2])) * size() / 2.0f;
    return {middle - half, middle + half};
  }
};

// The middle of a usual dancer who stands at the origin.
inline constexpr glm::vec3 kDancersMiddle{0, 10, 0};

// How far from there the model's body goes. What lies beyond a wide gap is stowed: authors keep spare parts
// out of sight, often far under the floor.
float measure_reach(const Model& model);

// By bone, relative to it: the box around the drawn vertices that it carries the most of. It leaves out the
// `sky` materials, and what is beyond `reach`. In a model with nothing else to draw, each bone's box is the
// bone itself.
std::vector<Box> measure_bone_boxes(const Model& model, const std::vector<bool>& sky, float reach);

// As it is shown, at the pose's scale. It leaves out the boxes that are further than `reach` from the bone
// `anchor`.
Box posed_bounds(std::span<const Box> bone_boxes, const Pose& pose, BoneIndex anchor, float reach);

}  // namespace odori
