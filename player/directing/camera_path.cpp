#include "player/directing/camera_path.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "player/animation/camera/camera.h"

namespace odori {
namespace {

std::array<glm::vec3, 3> knot_of(const PathKey& key) {
  return {key.eye, key.target, {key.fov_degrees, key.roll_degrees, 0}};
}

// How far the picture changes by other means than the eye, as a distance. It lets a camera that only turns or
// zooms take time.
float turning_between(const PathKey& from, const PathKey& to) {
  return 0.1f * (glm::distance(from.target, to.target) + std::abs(to.fov_degrees - from.fov_degrees) +
                 std::abs(to.roll_degrees - from.roll_degrees) / 2);
}

float knot_interval(const PathKey& from, const PathKey& to) {
  return std::sqrt(std::max(glm::distance(from.eye, to.eye), turning_between(from, to)));
}

bool goes_on(std::span<const PathKey> keys, size_t index) {
  return index + 1 < keys.size() && keys[index + 1].arrival != KeyArrival::kByCut;
}

// For each unit of the knots' interval.
std::array<glm::vec3, 3> tangent_at(std::span<const PathKey> keys, size_t index) {
  const PathKey& before = keys[index > 0 && goes_on(keys, index - 1) ? index - 1 : index];
  const PathKey& after = keys[goes_on(keys, index) ? index + 1 : index];
  const float back = knot_interval(before, keys[index]);
  const float on = knot_interval(keys[index], after);
  std::array<glm::vec3, 3> tangent{};
  for (size_t part = 0; part < tangent.size(); ++part) {
    const glm::vec3 coming = (knot_of(keys[index])[part] - knot_of(before)[part]) / std::max(back, 1e-6f);
    const glm::vec3 going = (knot_of(after)[part] - knot_of(keys[index])[part]) / std::max(on, 1e-6f);
    tangent[part] = back > 0 && on > 0 ? (coming * on + going * back) / (back + on) : coming + going;
  }
  return tangent;
}

}  // namespace

PathKey key_from_view(const Camera& view, uint32_t frame) {
  const Transform eye = world_from_eye(view);
  return {frame, eye.translation, eye * (kAxisZ * std::max(-view.distance, 1.0f)), view.fov_degrees,
          std::remainder(view.rotation.z / kDegree, 360.0f)};
}

CameraPath::Knot CameraPath::Leg::at(float share) const {
  const float rest = 1 - share;
  Knot knot;
  for (size_t part = 0; part < knot.size(); ++part)
    knot[part] = glm::mix(from[part], to[part], share * share * (3 - 2 * share)) +
                 share * rest * (rest * out_of[part] - share * into[part]);
  return knot;
}

// The speed rises evenly, holds, and falls evenly.
float CameraPath::Run::share_at(Frame at) const {
  const auto time =
      static_cast<float>(std::clamp((at - frames.x) / std::max(frames.y - frames.x, 1e-9), 0.0, 1.0));
  const glm::vec2 ramps = easings / 2.0f;
  const float speed = 1 / (1 - (ramps.x + ramps.y) / 2);
  if (time < ramps.x) return speed * time * time / (2 * ramps.x);
  if (1 - time < ramps.y) return 1 - speed * (1 - time) * (1 - time) / (2 * ramps.y);
  return speed * (time - ramps.x / 2);
}

void CameraPath::shape_leg(std::span<const PathKey> keys, size_t index) {
  Leg& leg = legs_[index];
  leg.from = leg.to = knot_of(keys[index]);
  leg.frame = keys[index].frame;
  if (!goes_on(keys, index)) return;
  leg.to = knot_of(keys[index + 1]);
  const float interval = knot_interval(keys[index], keys[index + 1]);
  const float turning = turning_between(keys[index], keys[index + 1]);
  const bool stands = glm::distance(leg.from[0], leg.to[0]) < turning;
  for (size_t part = stands ? 1 : 0; part < leg.from.size(); ++part) {
    leg.out_of[part] = interval * tangent_at(keys, index)[part];
    leg.into[part] = interval * tangent_at(keys, index + 1)[part];
  }
  const auto eye_at = [&](size_t sample) { return leg.at(static_cast<float>(sample) / kSamples)[0]; };
  for (size_t sample = 1; sample <= kSamples; ++sample)
    leg.lengths[sample] = leg.lengths[sample - 1] +
                          (stands ? turning / kSamples : glm::distance(eye_at(sample - 1), eye_at(sample)));
}

void CameraPath::add_run(std::span<const PathKey> keys, size_t first, size_t last) {
  Run& run = runs_.emplace_back(
      Run{first, last, {keys[first].frame, keys[last].frame}, {keys[first].easing, keys[last].easing}});
  for (size_t index = first; index < last; ++index) {
    legs_[index].start = run.length;
    run.length += legs_[index].lengths.back();
  }
  for (size_t index = first + 1; index < last && run.length > 0; ++index) {
    glm::dvec2 within = run.frames;
    for (int halving = 0; halving < 32; ++halving) {
      const Frame middle = (within.x + within.y) / 2;
      (run.share_at(middle) * run.length < legs_[index].start ? within.x : within.y) = middle;
    }
    legs_[index].frame = within.x;
  }
}

CameraPath::CameraPath(std::span<const PathKey> keys) : legs_(keys.size()) {
  assert(std::ranges::is_sorted(keys, {}, &PathKey::frame));
  for (size_t index = 0; index < keys.size(); ++index) shape_leg(keys, index);
  for (size_t first = 0; first < keys.size();) {
    size_t last = first;
    while (goes_on(keys, last) && (last == first || keys[last].arrival == KeyArrival::kPassing)) ++last;
    add_run(keys, first, last);
    first = goes_on(keys, last) ? last : last + 1;
  }
}

Camera CameraPath::camera(Frame at) const {
  if (empty()) return {};
  const auto after = std::ranges::upper_bound(runs_, at, {}, [](const Run& run) { return run.frames.x; });
  const Run& run = after == runs_.begin() ? *after : after[-1];
  const float along = run.share_at(at) * run.length;
  size_t index = run.first;
  while (index + 1 < run.last && legs_[index + 1].start <= along) ++index;
  const Leg& leg = legs_[index];
  const float length = std::min(along - leg.start, leg.lengths.back());
  const size_t sample =
      std::clamp<size_t>(std::ranges::upper_bound(leg.lengths, length) - leg.lengths.begin(), 1, kSamples);
  const float rest =
      (leg.lengths[sample] - length) / std::max(leg.lengths[sample] - leg.lengths[sample - 1], 1e-9f);
  const auto [eye, target, lens] = leg.at((static_cast<float>(sample) - rest) / kSamples);
  Camera camera = camera_looking_at(eye, glm::distance(eye, target) > 1e-3f ? target : eye + kAxisZ,
                                    std::clamp(lens.x, 1.0f, 170.0f));
  camera.rotation.z = lens.y * kDegree;
  return camera;
}

}  // namespace odori
