#include "player/directing/reframing.h"

#include <algorithm>
#include <cmath>

#include "player/animation/camera/camera.h"

namespace odori {
namespace {

constexpr float kLandscape = 16.0f / 9;

// In units, at the face's depth.
struct Sighting {
  float right = 0;
  float half_height = 0;  // Not above 0 if the face is behind the camera.

  bool is_in_landscape() const { return std::abs(right) < 1.15f * kLandscape * half_height; }
};

Sighting sight(const Camera& camera, const Posture& posture) {
  const glm::vec3 face = inverse(world_from_eye(camera)) * posture.face;
  if (camera.orthographic) return {face.x, visible_height(camera, kLandscape) / 2};
  return {face.x, posture.is_visible ? face.z * rounded::tan(camera.fov_degrees * kDegree / 2) : 0};
}

float change_between(const Camera& from, const Camera& to) {
  return glm::distance(world_from_eye(from).translation, world_from_eye(to).translation) / 3 +
         glm::distance(from.rotation, to.rotation) / (8 * kDegree) +
         std::abs(to.fov_degrees / std::max(from.fov_degrees, 1.0f) - 1) / 0.15f;
}

// A shot is of the dancer who is nearest the middle over its whole length.
void shift_shot(std::span<const Camera> cameras, size_t first, const Blocking& blocking, float aspect,
                std::span<float> shifts) {
  std::vector<Sighting> best;
  float least_off = INFINITY;
  for (size_t dancer = 0; dancer < blocking.dancers.size(); ++dancer) {
    std::vector<Sighting> seen(cameras.size());
    float off = 0;
    for (size_t index = 0; index < cameras.size(); ++index) {
      seen[index] = sight(cameras[index], blocking.posture(dancer, static_cast<Frame>(first + index)));
      off += seen[index].is_in_landscape() ? std::abs(seen[index].right) / seen[index].half_height : 3;
    }
    if (off >= least_off) continue;
    least_off = off;
    best = std::move(seen);
  }
  const auto keep_in_view = [&](float leeway) {
    for (size_t index = 0; index < best.size(); ++index) {
      const float room = leeway * aspect * best[index].half_height;
      if (best[index].is_in_landscape())
        shifts[index] = std::clamp(shifts[index], best[index].right - room, best[index].right + room);
    }
  };
  keep_in_view(0);
  smooth_out(shifts, 500);
  for (int round = 0; round < 12; ++round) {
    keep_in_view(0.4f);
    smooth_out(shifts, 12);
  }
}

}  // namespace

Reframing::Reframing(const CameraAt& camera_at, const Blocking& blocking, float aspect)
    : shifts_(blocking.last_frame + 1), is_cut_(blocking.last_frame + 1, true) {
  if (aspect > 0.95f * kLandscape) return;
  std::vector<Camera> cameras(shifts_.size());
  for (size_t frame = 0; frame < cameras.size(); ++frame)
    cameras[frame] = camera_at(static_cast<Frame>(frame));
  size_t first = 0;
  for (size_t frame = 0; frame < cameras.size(); ++frame) {
    const float before = frame > first ? change_between(cameras[frame - 1], cameras[frame]) : 0;
    is_cut_[frame] = frame + 1 == cameras.size() ||
                     change_between(cameras[frame], cameras[frame + 1]) > std::max(1.0f, 2.5f * before);
    if (!is_cut_[frame]) continue;
    const size_t count = frame + 1 - first;
    shift_shot(std::span(cameras).subspan(first, count), first, blocking, aspect,
               std::span(shifts_).subspan(first, count));
    first = frame + 1;
  }
}

Camera Reframing::reframe(Camera camera, Frame at) const {
  const size_t frame = std::min(static_cast<size_t>(std::max(at, 0.0)), shifts_.size() - 1);
  const float shift = is_cut_[frame]
                          ? shifts_[frame]
                          : glm::mix(shifts_[frame], shifts_[frame + 1], static_cast<float>(glm::fract(at)));
  camera.target += world_from_eye(camera).rotation * kAxisX * shift;
  return camera;
}

}  // namespace odori
