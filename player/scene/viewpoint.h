#pragma once

#include "player/scene/scene.h"

namespace odori {

enum class CameraMode : uint8_t {
  kMotion,  // The camera motion's keys.
  kFollow,  // Keeps the dancers in the picture, from the side and at the zoom that the user chose.
  kFree,
};

// The camera as the user steers it. Steering a camera motion leaves it for a free camera at the same place.
class Viewpoint {
 public:
  CameraMode mode() const { return mode_; }
  void set_mode(CameraMode mode);

  // The camera for this frame, which is also the one that the members below start from.
  const Camera& aim(Scene& scene, Frame at, float aspect);
  const Camera& camera() const { return shown_; }

  // Drags are in heights of the picture, with y down.
  void orbit(glm::vec2 drag);
  void pan(glm::vec2 drag);
  void zoom(float factor);

  // As Camera::rotation.
  void turn_to(float pitch, float yaw);

  // Fits the box in the picture without turning.
  void show(const Box& box);

  void place(const Camera& camera);

 private:
  void leave_motion();

  CameraMode mode_ = CameraMode::kFollow;
  Camera shown_;
  float aspect_ = 1;
  // The user's changes to the framing camera.
  std::optional<glm::vec3> follow_rotation_;
  glm::vec3 follow_offset_{0};
  float follow_zoom_ = 1;
};

}  // namespace odori
