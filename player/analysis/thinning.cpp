#include "player/analysis/thinning.h"

#include <set>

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

// The sample between the two that is furthest from their line, if that is beyond the tolerance.
std::optional<size_t> furthest_sample(const BoneSamples& samples, size_t first, size_t last,
                                      float tolerance) {
  // In a long run, the furthest is often next to an end, and splitting there would take quadratic time.
  constexpr size_t kLongRun = 256;
  std::optional<size_t> furthest;
  for (size_t index = first + 1; index < last; ++index) {
    const Transform line = blend(samples.values[first], samples.values[last],
                                 static_cast<float>(index - first) / static_cast<float>(last - first));
    const float error = error_between(line, samples.values[index], samples.lever);
    if (error <= tolerance) continue;
    if (last - first > kLongRun) return (first + last) / 2;
    tolerance = error;
    furthest = index;
  }
  return furthest;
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
  std::vector<BoneKey> keys;
  for (auto from = kept.begin(); from != kept.end(); ++from) {
    while (std::next(from) != kept.end()) {
      const std::optional<size_t> split = furthest_sample(samples, *from, *std::next(from), tolerance);
      if (!split) break;
      kept.insert(*split);
    }
    keys.push_back({static_cast<uint32_t>(samples.first_frame + *from), samples.values[*from]});
  }
  return keys;
}

}  // namespace odori
