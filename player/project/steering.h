// What a scene saves of its camera.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/translation.h"
#include "player/animation/camera/camera.h"

namespace odori {

enum class CameraMode : uint8_t {
  kMotion,  // The camera motion's keys.
  kFollow,  // Keeps the dancers in the picture, from the side and at the zoom that the user chose.
  kFree,
  kAuto,  // The project's shots.
  kPath,  // The keys that the user has set.
};
inline constexpr std::array<std::string_view, 5> kCameraWords{"motion", "follow", "free", "auto", "keys"};
inline constexpr std::array<const char*, 5> kCameraTitles{N_("Motion"), N_("Follow"), N_("Free"),
                                                          N_("Automatic"), N_("Keys")};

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
