#include "physics/blow_up_watch.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "physics/solver.h"

namespace odori {

namespace {

constexpr int kWildStep = 2;
constexpr int kBlownUp = kWildStep * kStepsPerSecond / 3;

// In the model's units, and in a step.
constexpr float kThrashing = 0.5f;  // There and back again.
constexpr float kTorn = 3;          // Further from the bone above than it should be.
constexpr float kFlungAway = 20;
constexpr float kCalmTravel = 0.3f;
constexpr float kCosineOfHalfCalmTurn = 0.9986f;  // One turn a second.

}  // namespace

BlowUpWatch::BlowUpWatch(const Chains& chains, const SwingSettings& swing_settings, float unit)
    : chains_(chains), unit_(unit), alarms_(swing_settings.parts.size()), changes_(alarms_) {
  for (const SwingBone& bone : swing_settings.bones)
    gauges_.push_back({chains.segment_of[bone.bone], bone.part});
}

void BlowUpWatch::forget(PartIndex part) {
  alarms_[part] = 0;
  for (Gauge& gauge : gauges_) {
    if (gauge.part == part) gauge.steps_seen = 0;
  }
}

bool BlowUpWatch::has_blown_up(PartIndex part) const { return alarms_[part] == kBlownUp; }

int BlowUpWatch::alarm_from(Gauge& gauge, std::span<const Transform> swung,
                            std::span<const Transform> animated) const {
  const Segment& segment = chains_.segments[gauge.segment];
  const Transform& root = animated[chains_.segments[segment.root].bone];
  const glm::vec3 tail = swung[segment.bone] * (segment.tail - segment.head) - root.translation;
  const glm::vec3 stride = tail - std::exchange(gauge.tail, tail);
  const glm::vec3 last_stride = std::exchange(gauge.stride, stride);
  const Transform last_root = std::exchange(gauge.root, root);
  gauge.steps_seen = std::min(gauge.steps_seen + 1, 3);

  const Segment& above = chains_.segments[segment.parent == kNone ? gauge.segment : segment.parent];
  const glm::vec3& holder = segment.parent == kNone ? root.translation : swung[above.bone].translation;
  const float tear =
      (glm::distance(swung[segment.bone].translation, holder) - glm::distance(segment.head, above.head)) /
      unit_;
  if (tear > kFlungAway) return kBlownUp / 4;
  const float thrash = -glm::dot(stride, last_stride) / (unit_ * unit_);
  if (gauge.steps_seen < 3 || (tear < kTorn && thrash < kThrashing * kThrashing)) return -1;
  const bool is_calm = glm::distance(root.translation, last_root.translation) < kCalmTravel * unit_ &&
                       std::abs(glm::dot(root.rotation, last_root.rotation)) > kCosineOfHalfCalmTurn;
  return is_calm ? kWildStep : 0;
}

void BlowUpWatch::observe(std::span<const Transform> swung, std::span<const Transform> animated) {
  std::ranges::fill(changes_, -1);
  for (Gauge& gauge : gauges_)
    changes_[gauge.part] = std::max(changes_[gauge.part], alarm_from(gauge, swung, animated));
  for (size_t part = 0; part < alarms_.size(); ++part)
    alarms_[part] = std::clamp(alarms_[part] + changes_[part], 0, kBlownUp);
}

}  // namespace odori
