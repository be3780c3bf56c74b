// What a scene saves of its camera.
#pragma once

#include <optional>

#include "player/animation/camera/camera.h"

namespace odori {

enum class CameraMode : uint8_t {
  kMotion,  // The camera motion's keys.
  kFollow,  // Keeps the dancers in the picture, from the side and at the zoom that the user chose.
  kFree,
};

// The user's changes to the framing camera.
struct FollowTweaks {
  std::optional<glm::vec3> rotation;
  glm::vec3 offset{0};
  float zoom = 1;

  bool operator==(const FollowTweaks&) const = default;
};

// All that the user has done to the camera.
struct Steering {
  CameraMode mode = CameraMode::kMotion;  // It follows the dancers if there is no camera motion.
  Camera free_camera;
  FollowTweaks follow;

  bool operator==(const Steering&) const = default;
};

}  // namespace odori
