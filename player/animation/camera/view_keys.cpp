#include "player/animation/camera/view_keys.h"

#include <cmath>
#include <optional>

#include "player/animation/keys.h"

namespace odori {
namespace {

// Roughly how far the picture moves, in units at a dancer's usual distance.
float camera_travel(const Camera& from, const Camera& to) {
  constexpr float kUsualDistance = 30;
  return glm::distance(from.target, to.target) + std::abs(to.distance - from.distance) +
         kUsualDistance * (glm::distance(from.rotation, to.rotation) +
                           std::abs(to.fov_degrees - from.fov_degrees) * kDegree);
}

// The travel from key `first` to the next, if that is on the next frame.
std::optional<float> one_frame_travel(const std::vector<CameraKey>& keys, ptrdiff_t first) {
  if (first < 0 || first + 1 >= std::ssize(keys) || keys[first + 1].frame != keys[first].frame + 1)
    return std::nullopt;
  return camera_travel(keys[first].value, keys[first + 1].value);
}

bool is_cut(const std::vector<CameraKey>& keys, ptrdiff_t first, Cuts cuts) {
  constexpr float kFasterThanAnyPan = 15;
  constexpr float kTooSmallToSee = 0.5f;
  constexpr float kSuddenRatio = 4;
  const std::optional<float> travel = one_frame_travel(keys, first);
  if (!travel) return false;
  const std::optional<float> neighbouring =
      std::max(one_frame_travel(keys, first - 1), one_frame_travel(keys, first + 1));
  if (cuts == Cuts::kAlways || !neighbouring || *travel > kFasterThanAnyPan) return true;
  return *travel > kTooSmallToSee && *travel > kSuddenRatio * *neighbouring;
}

template <typename Value>
Value lerp_value(const Value& from, const Value& to, float share) {
  return from + (to - from) * share;
}

}  // namespace

Camera sample_camera(const std::vector<CameraKey>& keys, Frame at, Cuts cuts) {
  if (keys.empty()) return {};
  const auto [from, to, t] = find_interval(keys, at, keys.front());
  Camera camera = from->value;
  if (!to || is_cut(keys, from - keys.data(), cuts)) return camera;

  const Camera& end = to->value;
  for (int axis = 0; axis < 3; ++axis) {
    camera.target[axis] = lerp_value(camera.target[axis], end.target[axis], ease(to->target_curves[axis], t));
  }
  // As plain numbers, so that a spin of several turns stays one.
  camera.rotation = lerp_value(camera.rotation, end.rotation, ease(to->rotation_curve, t));
  camera.distance = lerp_value(camera.distance, end.distance, ease(to->distance_curve, t));
  camera.fov_degrees = lerp_value(camera.fov_degrees, end.fov_degrees, ease(to->fov_curve, t));
  return camera;
}

Light sample_light(const std::vector<LightKey>& keys, Frame at) {
  static constexpr LightKey kDefault;
  const auto [from, to, t] = find_interval(keys, at, kDefault);
  if (!to) return from->value;
  return {lerp_value(from->value.colour, to->value.colour, t),
          lerp_value(from->value.direction, to->value.direction, t)};
}

SelfShadow sample_self_shadow(const std::vector<SelfShadowKey>& keys, Frame at) {
  static constexpr SelfShadowKey kDefault;
  return find_interval(keys, at, kDefault).from->value;
}

}  // namespace odori
