// Telling how a body stands. Each function needs a complete map, and places by node in left-handed axes.
#pragma once

#include "formats/import/imported_file.h"
#include "formats/model/human_body.h"

namespace odori {

// The way from the ankles to the head, and the way to the left, each of unit length or zero.
struct BodyAxes {
  glm::vec3 up{0};
  glm::vec3 left{0};
};

BodyAxes body_axes(const HumanoidMap& body, std::span<const glm::vec3> places);

// The turn, in quarters, that stands a body upright and facing forwards.
glm::quat turn_upright(const BodyAxes& axes);

// Whether it stands on straight legs, with its two sides alike, as a model is made. It may face any way.
bool is_rest_pose(const HumanoidMap& body, std::span<const glm::vec3> places);

// The best that the file has: the pose that its skin was bound in, or else the one that it is stored in. It
// is upright in MMD's axes, with the file's own lengths.
Placings upright_rest_pose(const ImportedFile& file, const HumanoidMap& body);

}  // namespace odori
