#include "player/animation/feet/live_lock.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace odori {
namespace {

constexpr float kFadeRate = 16;        // Per second.
constexpr float kLongestPull = 0.25f;  // In leg lengths, as is the speed.
constexpr float kFastestToe = 3;       // A pointer can jump, and that is no speed to carry on with.
constexpr Seconds kStepTime = 0.2;     // From being pulled loose to standing again.

}  // namespace

void LiveLock::fade(float seconds, float leg_length) {
  const glm::vec3 slope = offset_velocity_ + kFadeRate * offset_;
  const float left = rounded::exp(-kFadeRate * seconds);
  offset_ = left * (offset_ + slope * seconds);
  offset_velocity_ = left * (offset_velocity_ - kFadeRate * slope * seconds);
  if (glm::length(offset_) + glm::length(offset_velocity_) < 1e-4f * leg_length)
    offset_ = offset_velocity_ = glm::vec3(0);
}

glm::vec3 LiveLock::follow(const glm::vec3& animated, const std::optional<glm::vec3>& spot, float leg_length,
                           Seconds elapsed) {
  const auto seconds = static_cast<float>(elapsed);
  const glm::vec3 before = std::exchange(previous_, animated).value_or(animated);
  const glm::vec3 velocity =
      direction_of(animated - before) *
      std::min(glm::distance(animated, before) / std::max(seconds, 1e-4f), kFastestToe * leg_length);
  fade(seconds, leg_length);
  until_ready_ = std::max(until_ready_ - elapsed, 0.0);

  const auto is_within_pull = [&](const glm::vec3& place) {
    return glm::distance(place, animated) < kLongestPull * leg_length;
  };
  if (pin_ && !(spot && is_within_pull(*pin_))) {
    offset_ += *pin_ - animated;
    offset_velocity_ -= velocity;
    until_ready_ = spot ? kStepTime : 0;
    pin_.reset();
  } else if (!pin_ && spot && until_ready_ == 0 && is_within_pull(*spot)) {
    offset_ += animated - *spot;
    offset_velocity_ += velocity;
    pin_ = spot;
  }
  return pin_.value_or(animated) + offset_;
}

}  // namespace odori
