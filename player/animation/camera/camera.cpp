#include "player/animation/camera/camera.h"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/gtc/quaternion.hpp>

#include "player/animation/ik/angle_limits.h"

namespace odori {
namespace {

constexpr float kNearPlane = 1;
constexpr float kFarPlane = 100'000;

float fov_radians(const Camera& camera) { return std::clamp(camera.fov_degrees, 0.1f, 179.0f) * kDegree; }

}  // namespace

// Not by looking at the target: a distance of zero has no such direction, and a positive one faces away.
Transform world_from_eye(const Camera& camera) {
  const glm::quat orientation = rotation_from_yxz(-camera.rotation);
  return {orientation, camera.target + orientation * glm::vec3(0, 0, camera.distance)};
}

glm::mat4 view_matrix(const Camera& camera) {
  const Transform eye_from_world = inverse(world_from_eye(camera));
  glm::mat4 matrix = glm::mat4_cast(eye_from_world.rotation);
  matrix[3] = {eye_from_world.translation, 1};
  return matrix;
}

glm::mat4 projection_matrix(const Camera& camera, float aspect) {
  if (!camera.orthographic) return glm::perspectiveLH_NO(fov_radians(camera), aspect, kNearPlane, kFarPlane);
  // Depth is linear here, so MMD's far plane would leave too little precision for a face.
  constexpr float kDepthBehindTarget = 2000;
  const glm::vec2 half = glm::vec2(aspect, 1) * visible_height(camera, aspect) / 2.0f;
  return glm::orthoLH_NO(-half.x, half.x, -half.y, half.y, kNearPlane,
                         std::abs(camera.distance) + kDepthBehindTarget);
}

float visible_height(const Camera& camera, float aspect) {
  const float distance = std::max(std::abs(camera.distance), 0.01f);
  return camera.orthographic ? distance / aspect : 2 * distance * rounded::tan(fov_radians(camera) / 2);
}

Camera carried_by(const Transform& carrier, Camera camera) {
  constexpr std::array kYxz{1, 0, 2};
  camera.target = carrier * camera.target;
  camera.rotation = -euler_angles(carrier.rotation * rotation_from_yxz(-camera.rotation), kYxz);
  return camera;
}

// The target is put ahead of the eye, so that there is still something to focus on and to orbit.
Camera as_follower(Camera keyed) {
  keyed.distance = keyed.distance < -1 ? keyed.distance : Camera{}.distance;
  keyed.target = rotation_from_yxz(-keyed.rotation) * (keyed.target - keyed.distance * kAxisZ);
  return keyed;
}

Camera camera_looking_at(const glm::vec3& eye, const glm::vec3& target, float fov_degrees) {
  const glm::vec3 forward = target - eye;
  const float pitch = rounded::atan2(forward.y, rounded::hypot(forward.x, forward.z));
  return {.distance = -glm::length(forward),
          .target = target,
          .rotation = {pitch, -rounded::atan2(forward.x, forward.z), 0},
          .fov_degrees = fov_degrees};
}

}  // namespace odori
