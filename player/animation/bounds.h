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
};

// By bone, relative to it: the box around the drawn vertices that it carries the most of. In a model with
// nothing to draw, each bone's box is the bone itself.
std::vector<Box> measure_bone_boxes(const Model& model);

// As it is shown, at the pose's scale.
Box posed_bounds(std::span<const Box> bone_boxes, const Pose& pose);

}  // namespace odori
