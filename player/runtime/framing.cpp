#include "player/runtime/framing.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace odori {
namespace {

constexpr Frame kFinestSpacing = 5;
constexpr double kMostSamples = 4000;
constexpr int kPanRadius = 9;    // In samples: a second and a half.
constexpr int kZoomRadius = 36;  // Zooming is more distracting than panning, so it is slower.

std::vector<Box> sample_bounds(std::span<const Actor> actors, Frame spacing, size_t count) {
  const auto is_hidden = [](const Actor& actor) {
    return actor.bound_model().adjustments.appearance.is_hidden;
  };
  const bool has_dancer = std::ranges::any_of(actors, [&](const Actor& actor) {
    return !actor.bound_model().prepared->is_scenery && !is_hidden(actor);
  });
  std::vector<Box> boxes(count);
  for (const Actor& actor : actors) {
    const PreparedModel& prepared = *actor.bound_model().prepared;
    if ((prepared.is_scenery && has_dancer) || is_hidden(actor)) continue;
    Pose pose(prepared.model());
    for (size_t sample = 0; sample < count; ++sample) {
      const Frame at = static_cast<double>(sample) * spacing;
      sample_bound_model(actor.bound_model(), at, pose);
      pose_before_physics(actor.bound_model(), at, pose);
      boxes[sample].include(box_to_frame(prepared, pose));
    }
  }
  constexpr Box kUsualDancer{{-6, 0, -3}, {6, 20, 3}};
  std::ranges::replace_if(boxes, &Box::empty, kUsualDancer);
  return boxes;
}

// Folds the values within `radius` of each one, with the ends repeated.
template <typename Fold>
std::vector<glm::vec3> fold_neighbours(const std::vector<glm::vec3>& values, int radius, Fold fold) {
  std::vector<glm::vec3> results(values.size(), glm::vec3(0));
  for (int index = 0; index < count_of(values); ++index) {
    for (int offset = -radius; offset <= radius; ++offset) {
      results[index] =
          fold(results[index], values[std::clamp(index + offset, 0, count_of(values) - 1)], offset);
    }
  }
  return results;
}

std::vector<glm::vec3> smooth(const std::vector<glm::vec3>& values, int radius) {
  const auto width = static_cast<float>(radius + 1);
  return fold_neighbours(values, radius, [width](const glm::vec3& sum, const glm::vec3& value, int offset) {
    return sum + value * (1 + std::cos(kPi * static_cast<float>(offset) / width)) / (2 * width);
  });
}

}  // namespace

Framing::Framing(std::span<const Actor> actors, Frame last_frame)
    : spacing_(std::max(kFinestSpacing, last_frame / kMostSamples)) {
  const std::vector<Box> boxes =
      sample_bounds(actors, spacing_, static_cast<size_t>(last_frame / spacing_) + 2);
  for (const Box& box : boxes) centres_.push_back(box.centre());
  centres_ = smooth(centres_, kPanRadius);
  for (size_t sample = 0; sample < boxes.size(); ++sample) {
    reaches_.push_back(
        glm::max(boxes[sample].upper - centres_[sample], centres_[sample] - boxes[sample].lower));
  }
  // Widened first, so that smoothing never takes a reach below what its own sample needs.
  const auto widest = [](const glm::vec3& most, const glm::vec3& reach, int /*offset*/) {
    return glm::max(most, reach);
  };
  reaches_ = smooth(fold_neighbours(reaches_, kZoomRadius, widest), kZoomRadius);
}

Camera Framing::camera(Frame at, float aspect) const {
  assert(centres_.size() >= 2 && aspect > 0);
  const double place = std::clamp(at / spacing_, 0.0, static_cast<double>(centres_.size() - 1));
  const size_t first = std::min(static_cast<size_t>(place), centres_.size() - 2);
  const auto share = static_cast<float>(place - static_cast<double>(first));
  const glm::vec3 centre = glm::mix(centres_[first], centres_[first + 1], share);
  const glm::vec3 reach = glm::mix(reaches_[first], reaches_[first + 1], share);
  return camera_showing({centre - reach, centre + reach}, aspect);
}

Box box_to_frame(const PreparedModel& prepared, const Pose& pose) {
  constexpr Box kDanceFloor{{-40, -5, -40}, {40, 40, 40}};
  const Box whole = prepared.bounds(pose);
  if (!prepared.is_scenery || whole.empty()) return whole;
  // Where there is only sky, nothing is left but the bones.
  if (std::ranges::count(prepared.sky, false) == 0) return {};
  const glm::vec3 origin = pose.placement.translation * pose.scale;
  const Box near{glm::max(whole.lower, origin + kDanceFloor.lower),
                 glm::min(whole.upper, origin + kDanceFloor.upper)};
  return glm::all(glm::lessThanEqual(near.lower, near.upper)) ? near : whole;
}

Camera camera_showing(const Box& box, float aspect) {
  constexpr float kMargin = 1.08f;
  constexpr float kNearest = 2.5f;
  Camera camera{.target = box.centre(), .rotation = {-5 * kDegree, 0, 0}};
  const glm::vec3 reach = box.size() / 2.0f;
  const float half_height = kMargin * std::max(reach.y, reach.x / aspect);
  // Only half of the depth counts: a dancer does not fill the near corners of her box.
  camera.distance =
      -std::max(half_height / std::tan(camera.fov_degrees * kDegree / 2) + reach.z / 2, kNearest);
  return camera;
}

}  // namespace odori
