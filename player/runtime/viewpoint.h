#pragma once

#include "player/project/steering.h"
#include "player/runtime/scene.h"

namespace odori {

// Whether the scene has what that mode needs. If not, a Viewpoint takes the camera motion, or else follows
// the dancers.
bool has_camera(const Scene& scene, CameraMode mode);

// The scene's light and shadow keys, with keys for that camera.
Motion bake_view(Scene& scene, const Steering& steering, float aspect);
// Where that camera is, by frame.
std::vector<glm::vec3> eye_places(Scene& scene, const Steering& steering, float aspect);

// The camera as the user steers it. Steering one that moves by itself leaves it for a free camera at the same
// place.
class Viewpoint {
 public:
  explicit Viewpoint(const Steering& steering = {})
      : mode_(steering.mode), shown_(steering.free_camera), follow_(steering.follow) {}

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

  // For each picture of a drag. Keeps the camera still, and after that until the frame changes.
  void hold();

  // For a closer look that odori takes by itself. The camera is free until end_detour() gives the user's own
  // back, or until the user chooses a mode.
  void begin_detour();
  void end_detour();

  // The user's own, also during a detour.
  Steering steering() const;

 private:
  void leave_motion();

  CameraMode mode_;
  Camera shown_;
  FollowTweaks follow_;
  float aspect_ = 1;
  Frame aimed_at_ = 0;
  bool is_carried_ = false;  // By a bone.
  bool is_held_ = false;
  bool is_dragging_ = false;
  std::optional<Steering> before_detour_;
};

}  // namespace odori
