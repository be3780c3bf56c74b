#pragma once

#include <optional>

#include "player/animation/pose.h"
#include "player/animation/prepared_model.h"

namespace odori {

// A ball that holds the face, as the model is shown.
struct Face {
  glm::vec3 centre{0};  // Between the eyes.
  float radius = 0;
};

// Nothing if the model has no head.
std::optional<Face> locate_face(const PreparedModel& prepared, const Pose& pose);

}  // namespace odori
