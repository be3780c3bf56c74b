#include "player/analysis/thinning.h"

#include <set>

#include <glm/matrix.hpp>

#include "player/animation/clip.h"

namespace odori {
namespace {

float error_between(const Transform& a, const Transform& b, float lever) {
  return a == b
             ? 0
             : glm::distance(a.translation, b.translation) + lever * radians_between(a.rotation, b.rotation);
}

bool is_inside(uint32_t frame, const BoneSamples& samples) {
  return frame > samples.first_frame && frame - samples.first_frame < samples.values.size();
}

// The curve that best follows `progress(step)`, which goes from 0 to 1 in so many steps. With its control
// points a third of the way in, a curve is a cubic in time, and their heights are a matter of least squares.
template <typename Progress>
Curve fit_curve(size_t steps, Progress progress) {
  constexpr float kStraightening = 1e-5f;  // It decides where one sample cannot.
  glm::mat2 normal(kStraightening);
  glm::vec2 sum = kStraightening * glm::vec2(1, 2) / 3.0f;
  for (size_t step = 1; step < steps; ++step) {
    const float t = static_cast<float>(step) / static_cast<float>(steps);
    const glm::vec2 weights = 3 * t * (1 - t) * glm::vec2(1 - t, t);
    normal += glm::outerProduct(weights, weights);
    sum += weights * (progress(step) - t * t * t);
  }
  const glm::vec2 heights = 127.0f * glm::clamp(glm::inverse(normal) * sum, 0.0f, 1.0f) + 0.5f;
  return {42, static_cast<uint8_t>(heights.x), 85, static_cast<uint8_t>(heights.y)};
}

// As an axis times an angle.
glm::vec3 turn_between(const glm::quat& from, const glm::quat& to) {
  glm::quat turn = glm::conjugate(from) * to;
  if (turn.w < 0) turn = -turn;
  return direction_of({turn.x, turn.y, turn.z}) * radians_between(from, to);
}

void fit_curves(std::span<const Transform> values, BoneKey& key) {
  const Transform& from = values.front();
  const glm::vec3 travel = values.back().translation - from.translation;
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(travel[axis]) > 1e-5f)
      key.translation_curves[axis] = fit_curve(values.size() - 1, [&](size_t step) {
        return (values[step].translation[axis] - from.translation[axis]) / travel[axis];
      });
  }
  const glm::vec3 turn = turn_between(from.rotation, values.back().rotation);
  if (glm::length(turn) > 1e-5f)
    key.rotation_curve = fit_curve(values.size() - 1, [&](size_t step) {
      return glm::dot(turn_between(from.rotation, values[step].rotation), turn) / glm::dot(turn, turn);
    });
}

// The key at the end of these values, if one can give them all back. Straight lines are tried first.
std::optional<BoneKey> key_across(std::span<const Transform> values, float lever, float tolerance) {
  std::vector<BoneKey> keys{{0, values.front()}, {static_cast<uint32_t>(values.size() - 1), values.back()}};
  const auto fits = [&] {
    for (size_t step = 1; step + 1 < values.size(); ++step) {
      if (error_between(sample_bone(keys, static_cast<Frame>(step)), values[step], lever) > tolerance)
        return false;
    }
    return true;
  };
  if (fits()) return keys.back();
  fit_curves(values, keys.back());
  return fits() ? std::optional(keys.back()) : std::nullopt;
}

// The span doubles until it fails, and is then narrowed down.
BoneKey furthest_key(std::span<const Transform> values, float lever, float tolerance) {
  BoneKey best{1, values[1]};
  size_t too_far = values.size();
  while (best.frame + 1 < too_far) {
    const size_t span = too_far == values.size() ? std::min<size_t>(size_t{2} * best.frame, too_far - 1)
                                                 : (best.frame + too_far) / 2;
    const std::optional<BoneKey> key = key_across(values.first(span + 1), lever, tolerance);
    best = key.value_or(best);
    if (!key) too_far = span;
  }
  return best;
}

}  // namespace

std::vector<BoneKey> resample_keys(const std::vector<BoneKey>& keys, const BoneSamples& samples) {
  std::vector<BoneKey> resampled{{samples.first_frame, samples.values.front()}};
  for (const BoneKey& key : keys) {
    if (is_inside(key.frame, samples))
      resampled.emplace_back(key).value = samples.values[key.frame - samples.first_frame];
  }
  return resampled;
}

float worst_error_of(const std::vector<BoneKey>& keys, const BoneSamples& samples) {
  float worst = 0;
  for (uint32_t frame = samples.first_frame; const Transform& value : samples.values)
    worst = std::max(worst, error_between(sample_bone(keys, frame++), value, samples.lever));
  return worst;
}

std::vector<BoneKey> thin_to_keys(const BoneSamples& samples, float tolerance,
                                  std::span<const SwitchKey> required) {
  std::set<size_t> kept{0, samples.values.size() - 1};
  for (const SwitchKey& key : required) {
    if (is_inside(key.frame, samples)) kept.insert(key.frame - samples.first_frame);
  }
  std::vector<BoneKey> keys{{samples.first_frame, samples.values.front()}};
  size_t from = 0;
  for (const size_t stop : kept) {
    while (from < stop) {
      BoneKey& key = keys.emplace_back(
          furthest_key(std::span(samples.values).subspan(from, stop - from + 1), samples.lever, tolerance));
      from += key.frame;
      key.frame = static_cast<uint32_t>(samples.first_frame + from);
    }
  }
  return keys;
}

// It keeps the slopes from the last key that was kept which pass near enough to all those since.
std::vector<MorphKey> thin_morph_keys(std::span<const MorphKey> keys, float tolerance) {
  std::vector<MorphKey> kept(keys.begin(), keys.begin() + (keys.empty() ? 0 : 1));
  glm::vec2 slopes(-INFINITY, INFINITY);
  for (size_t index = 1; index < keys.size(); ++index) {
    const auto slope_to = [&](float aside) {
      return (keys[index].weight + aside - kept.back().weight) /
             static_cast<float>(keys[index].frame - kept.back().frame);
    };
    if (slope_to(0) < slopes.x || slope_to(0) > slopes.y) {
      kept.push_back(keys[index - 1]);
      slopes = {-INFINITY, INFINITY};
    }
    slopes = {std::max(slopes.x, slope_to(-tolerance)), std::min(slopes.y, slope_to(tolerance))};
  }
  if (keys.size() > 1) kept.push_back(keys.back());
  return kept;
}

}  // namespace odori
