#include "player/runtime/viewpoint.h"

#include <algorithm>
#include <utility>

#include "player/animation/camera/camera.h"
#include "player/directing/camera_bake.h"

namespace odori {
namespace {

constexpr float kClosest = 1.5f;
constexpr float kFarthest = 5000;

}  // namespace

bool has_camera(const Scene& scene, CameraMode mode) {
  if (mode == CameraMode::kAuto) return !scene.camerawork().automatic.shots.empty();
  if (mode == CameraMode::kPath) return !scene.camera_path().empty();
  return mode != CameraMode::kMotion || scene.has_camera_motion();
}

Motion bake_view(Scene& scene, const Steering& steering, float aspect) {
  Motion motion = scene.view_motion();
  Viewpoint viewpoint(steering);
  viewpoint.aim(scene, 0, aspect);
  if (viewpoint.mode() == CameraMode::kAuto && !scene.has_camera_links()) {
    motion.camera = scene.shot_keys(aspect);
  } else if (viewpoint.mode() != CameraMode::kMotion || scene.camerawork().reframes ||
             scene.has_camera_links()) {
    motion.camera = bake_camera([&](Frame at) { return viewpoint.aim(scene, at, aspect); },
                                static_cast<uint32_t>(scene.last_frame()));
  }
  return motion;
}

std::vector<glm::vec3> eye_places(Scene& scene, const Steering& steering, float aspect) {
  Viewpoint viewpoint(steering);
  std::vector<glm::vec3> places(static_cast<size_t>(scene.last_frame()) + 1);
  for (size_t frame = 0; frame < places.size(); ++frame)
    places[frame] = world_from_eye(viewpoint.aim(scene, static_cast<Frame>(frame), aspect)).translation;
  return places;
}

void Viewpoint::set_mode(CameraMode mode) {
  if (mode == CameraMode::kFree) leave_motion();
  mode_ = mode;
  is_held_ = false;
  before_detour_.reset();
}

void Viewpoint::hold() { is_held_ = is_dragging_ = true; }

void Viewpoint::begin_detour() {
  const Steering own = steering();
  set_mode(CameraMode::kFree);
  before_detour_ = own;
}

void Viewpoint::end_detour() {
  if (before_detour_) *this = Viewpoint(*before_detour_);
}

Steering Viewpoint::steering() const {
  return before_detour_.value_or(Steering{mode_, mode_ == CameraMode::kFree ? shown_ : Camera{}, follow_});
}

const Camera& Viewpoint::aim(Scene& scene, Frame at, float aspect) {
  const bool is_elsewhere = std::exchange(aimed_at_, at) != at;
  if (!std::exchange(is_dragging_, false) && is_elsewhere) is_held_ = false;
  aspect_ = aspect;
  if (is_held_) return shown_;
  if (!has_camera(scene, mode_))
    mode_ = scene.has_camera_motion() ? CameraMode::kMotion : CameraMode::kFollow;
  if (mode_ == CameraMode::kMotion) shown_ = scene.reframed_camera(at, aspect);
  if (mode_ == CameraMode::kAuto) shown_ = sample_camera(scene.shot_keys(aspect), at, Cuts::kAlways);
  if (mode_ == CameraMode::kPath) shown_ = scene.camera_path().camera(at);
  if (mode_ == CameraMode::kFollow) {
    shown_ = scene.framing_camera(at, aspect);
    shown_.rotation = follow_.rotation.value_or(shown_.rotation);
    shown_.target += follow_.offset;
    shown_.distance *= follow_.zoom;
  }
  const std::optional<Camera> carried =
      mode_ == CameraMode::kFree ? std::nullopt : scene.camera_mount().own_view(at);
  is_carried_ = carried.has_value();
  shown_ = carried.value_or(shown_);
  return shown_;
}

// A motion's camera may roll, and may have its target at or behind the eye. Neither can be orbited by hand.
void Viewpoint::leave_motion() {
  if ((mode_ == CameraMode::kFollow && !is_carried_) || mode_ == CameraMode::kFree) return;
  mode_ = CameraMode::kFree;
  const Transform eye = world_from_eye(shown_);
  const float distance = shown_.distance <= -kClosest ? -shown_.distance : 30;
  shown_ = camera_looking_at(eye.translation, eye * (kAxisZ * distance), shown_.fov_degrees);
}

void Viewpoint::orbit(glm::vec2 drag) {
  leave_motion();
  turn_to(std::clamp(shown_.rotation.x - drag.y * kPi, -kPi / 2, kPi / 2), shown_.rotation.y - drag.x * kPi);
}

void Viewpoint::turn_to(float pitch, float yaw) {
  leave_motion();
  shown_.rotation = {pitch, yaw, 0};
  if (mode_ == CameraMode::kFollow) follow_.rotation = shown_.rotation;
}

void Viewpoint::pan(glm::vec2 drag) {
  leave_motion();
  const glm::vec3 shift =
      world_from_eye(shown_).rotation * glm::vec3(-drag.x, drag.y, 0) * visible_height(shown_, aspect_);
  shown_.target += shift;
  if (mode_ == CameraMode::kFollow) follow_.offset += shift;
}

void Viewpoint::zoom(float factor) {
  leave_motion();
  const float distance = std::clamp(shown_.distance * factor, -kFarthest, -kClosest);
  if (mode_ == CameraMode::kFollow) follow_.zoom *= distance / shown_.distance;
  shown_.distance = distance;
}

void Viewpoint::show(const Box& box) {
  leave_motion();
  follow_.offset = glm::vec3(0);
  follow_.zoom = 1;
  const glm::vec3 rotation = shown_.rotation;
  shown_ = camera_showing(box, aspect_);
  shown_.rotation = rotation;
}

void Viewpoint::place(const Camera& camera) {
  mode_ = CameraMode::kFree;
  shown_ = camera;
}

}  // namespace odori
