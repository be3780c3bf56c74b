#include "player/animation/feet/calm_knees.h"

#include <algorithm>

#include "player/animation/feet/leg_replay.h"

namespace odori {
namespace {

float bend_of(const LegSample& leg) {
  const glm::vec3 thigh = leg.knee - leg.hip;
  const glm::vec3 shin = leg.ankle - leg.knee;
  return rounded::atan2(glm::length(glm::cross(thigh, shin)), glm::dot(thigh, shin));
}

// Of the knee's place, and of its bend.
glm::vec2 acceleration_at(std::span<const LegSample> leg, size_t frame) {
  return {glm::length(leg[frame - 1].knee - 2.0f * leg[frame].knee + leg[frame + 1].knee),
          std::abs(bend_of(leg[frame - 1]) - 2 * bend_of(leg[frame]) + bend_of(leg[frame + 1]))};
}

// A descent by small bumps, each three frames wide.
class KneeCalmer {
 public:
  KneeCalmer(const Skeleton& skeleton, const Gait& gait, FootPlan& plan)
      : gait_(gait),
        plan_(plan),
        frames_(gait[0].size()),
        replays_{LegReplay(skeleton, plan.legs.sides[0]), LegReplay(skeleton, plan.legs.sides[1])},
        corrected_(gait) {
    constexpr float kMargin = 0.98f;
    for (size_t frame = 0; frame < frames_; ++frame) replay(frame);
    for (const std::vector<LegSample>& leg : gait) {
      for (size_t frame = 1; frame + 1 < frames_; ++frame)
        allowed_ = glm::max(allowed_, kMargin * acceleration_at(leg, frame));
    }
  }

  Gait calm() {
    constexpr int kMostNudges = 1000;  // In all, which bounds the time.
    constexpr int kMostInOnePlace = 60;
    int nudges = 0;
    for (size_t frame = 1; frame + 1 < frames_; ++frame) {
      for (int here = 0; here < kMostInOnePlace && nudges < kMostNudges && excess_at(frame) > 0;
           ++here, ++nudges) {
        if (!nudge_around(frame)) break;
      }
    }
    return std::move(corrected_);
  }

 private:
  struct Nudge {
    size_t frame = 0;
    LegCorrection change;
  };

  void replay(size_t frame) {
    const LegCorrection& correction = plan_.corrections[frame];
    for (size_t side = 0; side < 2; ++side)
      corrected_[side][frame] =
          replays_[side].corrected(gait_[side][frame], correction.feet[side],
                                   correction.turns[static_cast<int>(side)], correction.hips);
  }

  float excess_at(size_t frame) const {
    float excess = 0;
    for (const std::vector<LegSample>& leg : corrected_) {
      const glm::vec2 over = glm::max(acceleration_at(leg, frame) / allowed_ - 1.0f, 0.0f);
      excess += glm::dot(over, over);
    }
    return excess;
  }

  float excess_around(size_t frame) const {
    constexpr size_t kReach = 3;
    float excess = 0;
    for (size_t other = std::max(frame, kReach + 1) - kReach; other <= frame + kReach && other + 1 < frames_;
         ++other)
      excess += excess_at(other);
    return excess;
  }

  // A planted foot stays as it is.
  void apply(const Nudge& nudge, float times) {
    for (size_t frame = std::max<size_t>(nudge.frame, 1) - 1; frame <= nudge.frame + 1 && frame < frames_;
         ++frame) {
      const float share = times * (frame == nudge.frame ? 1 : 0.35f);
      LegCorrection& correction = plan_.corrections[frame];
      correction.hips += share * nudge.change.hips;
      for (size_t side = 0; side < 2; ++side) {
        if (!is_in_contact(plan_.contacts[side], static_cast<Frame>(frame)))
          correction.feet[side] += share * nudge.change.feet[side];
      }
      replay(frame);
    }
  }

  std::vector<LegCorrection> changes_for(size_t frame) const {
    const float step = 0.003f * plan_.legs.length();
    const size_t side = glm::length(acceleration_at(corrected_[0], frame) / allowed_) >
                                glm::length(acceleration_at(corrected_[1], frame) / allowed_)
                            ? 0
                            : 1;
    std::vector<LegCorrection> changes;
    for (const float amount : {-step, step}) {
      if (plan_.legs.centre != kNone) changes.push_back({.hips = amount});
      for (int axis = 0; axis < 3; ++axis) changes.emplace_back().feet[side][axis] = amount;
    }
    return changes;
  }

  // Returns false if none helps.
  bool nudge_around(size_t frame) {
    std::optional<Nudge> best;
    float least = 0.999f * excess_around(frame);
    for (const LegCorrection& change : changes_for(frame)) {
      for (const size_t centre : {frame - 1, frame, frame + 1}) {
        apply({centre, change}, 1);
        if (const float excess = excess_around(frame); excess < least) {
          least = excess;
          best = {centre, change};
        }
        apply({centre, change}, -1);
      }
    }
    if (best) apply(*best, 1);
    return best.has_value();
  }

  const Gait& gait_;
  FootPlan& plan_;
  size_t frames_;
  std::array<LegReplay, 2> replays_;
  Gait corrected_;
  glm::vec2 allowed_{1e-3f};
};

}  // namespace

Gait calm_knees(const Skeleton& skeleton, const Gait& gait, FootPlan& plan) {
  return KneeCalmer(skeleton, gait, plan).calm();
}

}  // namespace odori
