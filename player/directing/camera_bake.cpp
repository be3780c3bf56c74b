#include "player/directing/camera_bake.h"

#include <algorithm>
#include <cmath>

#include "player/animation/camera/camera.h"

namespace odori {
namespace {

// `before` is the frame before's, whose turn it carries on.
Camera as_a_vmd_has_it(Camera camera, const Camera& before) {
  const float height = visible_height(camera, 1);
  camera.fov_degrees = std::max(std::round(camera.fov_degrees), 1.0f);
  camera.distance *= height / visible_height(camera, 1);
  camera.rotation.y -= 2 * kPi * std::round((camera.rotation.y - before.rotation.y) / (2 * kPi));
  return camera;
}

bool lie_on_a_line(std::span<const Camera> cameras) {
  constexpr float kTolerance = 0.002f;  // In picture heights.
  const Camera& from = cameras.front();
  const Camera& to = cameras.back();
  for (size_t index = 1; index < cameras.size(); ++index) {
    const Camera& camera = cameras[index];
    const float share = static_cast<float>(index) / static_cast<float>(cameras.size() - 1);
    const float off = glm::distance(glm::mix(from.target, to.target, share), camera.target) +
                      std::abs(glm::mix(from.distance, to.distance, share) - camera.distance) / 2;
    const float turned = glm::distance(glm::mix(from.rotation, to.rotation, share), camera.rotation);
    if (camera.fov_degrees != from.fov_degrees || camera.orthographic != from.orthographic ||
        off / visible_height(camera, 1) + turned > kTolerance)
      return false;
  }
  return true;
}

}  // namespace

std::vector<CameraKey> bake_camera(const CameraAt& camera_at, uint32_t last_frame) {
  constexpr uint32_t kLongestLine = 150;
  std::vector<Camera> cameras(last_frame + 1);
  for (uint32_t frame = 0; frame <= last_frame; ++frame)
    cameras[frame] = as_a_vmd_has_it(camera_at(frame), cameras[std::max(frame, 1U) - 1]);
  std::vector<CameraKey> keys{{0, cameras.front()}};
  while (keys.back().frame < last_frame) {
    const uint32_t first = keys.back().frame;
    uint32_t last = first + 1;
    while (last < std::min(last_frame, first + kLongestLine) &&
           lie_on_a_line(std::span(cameras).subspan(first, last + 2 - first)))
      ++last;
    keys.push_back({last, cameras[last]});
  }
  return keys;
}

}  // namespace odori
