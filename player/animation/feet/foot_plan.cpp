#include "player/animation/feet/foot_plan.h"

#include <algorithm>
#include <cmath>

#include "player/animation/feet/calm_knees.h"
#include "player/animation/feet/smoothing.h"

namespace odori {
namespace {

// Weights for Smoothing. A correction fades over about the fourth root of stiffness over leak, in frames.
constexpr double kPinned = 1e6;
constexpr double kFootStiffness = 100;
constexpr double kHipStiffness = 20;
constexpr double kHipLeak = 0.02;

class FootPlanner {
 public:
  FootPlanner(const Skeleton& skeleton, const Legs& legs, const Gait& gait,
              std::span<const ContactEdit> edits)
      : skeleton_(skeleton),
        gait_(gait),
        frames_(gait[0].size()),
        meant_(find_meant_feet(skeleton, legs, gait)),
        plan_{.legs = legs} {
    for (size_t side = 0; side < 2; ++side) {
      plan_.contacts[side] = find_contacts(meant_[side]);
      plan_.before[side] = places_of(gait[side], side);
    }
    for (const ContactEdit& edit : edits) edit_contacts(edit, frames_ - 1, plan_.contacts[edit.side]);
    plan_.corrections.resize(frames_);
  }

  FootPlan plan() {
    for (size_t side = 0; side < 2; ++side) pin_along_floor(side, stop_creeping(side));
    if (plan_.legs.centre != kNone) shift_hips();
    for (size_t side = 0; side < 2; ++side) set_heights(side);
    const Gait corrected = calm_knees(skeleton_, gait_, plan_);
    for (size_t side = 0; side < 2; ++side) {
      plan_.after[side] = places_of(corrected[side], side);
      plan_.slide_before += slide_of(plan_.before[side], side);
      plan_.slide_after += slide_of(plan_.after[side], side);
    }
    return std::move(plan_);
  }

 private:
  std::vector<FootPlace> places_of(std::span<const LegSample> leg, size_t side) const {
    std::vector<FootPlace> places;
    for (const LegSample& sample : leg)
      places.push_back({sample.ankle, plan_.legs.sides[side].toe_in(sample.foot())});
    return places;
  }

  // From `frame` to the next, along the floor.
  glm::vec3 slip_of(std::span<const FootPlace> foot, size_t side, uint32_t frame) const {
    const float pivot = pivot_between(meant_[side][frame].place, meant_[side][frame + 1].place);
    return across(kAxisY, foot[frame + 1].along(pivot) - foot[frame].along(pivot));
  }

  float slide_of(std::span<const FootPlace> foot, size_t side) const {
    float slide = 0;
    for (const FrameRange contact : plan_.contacts[side]) {
      for (int64_t frame = contact.first; frame < contact.last; ++frame)
        slide += glm::length(slip_of(foot, side, frame));
    }
    return slide;
  }

  // A foot is left alone the more, the nearer it is drawn up to the hip, where a small shift would spin the
  // knee.
  Smoothing foot_smoothing(size_t side) const {
    Smoothing smoothing(frames_, kFootStiffness, 0);
    const float reach = plan_.legs.sides[side].limb.reach;
    for (size_t frame = 0; const LegSample& sample : gait_[side])
      smoothing.want_value(
          frame++, 0, std::pow(std::clamp(reach / glm::distance(sample.hip, sample.ankle), 1.0f, 10.0f), 4));
    return smoothing;
  }

  // What puts the foot on the floor.
  float drop_of(size_t side, size_t frame) const {
    return -plan_.legs.sides[side].height_of(gait_[side][frame].foot());
  }

  // A foot that is planted at both ends is held from turning, by up to a few degrees. Returns its places
  // then.
  std::vector<FootPlace> stop_creeping(size_t side) {
    constexpr float kCreep = 0.002f;  // In legs a frame.
    constexpr float kMostTurn = 5 * kDegree;
    std::vector<FootPlace> foot = plan_.before[side];
    Smoothing smoothing(frames_, 1, 0.02);
    for (const FrameRange contact : plan_.contacts[side]) {
      for (int64_t frame = contact.first; frame < contact.last; ++frame) {
        const glm::vec3 from = across(kAxisY, foot[frame].toe - foot[frame].heel) / plan_.legs.length();
        const glm::vec3 to = across(kAxisY, foot[frame + 1].toe - foot[frame + 1].heel) / plan_.legs.length();
        if (glm::distance(from, to) < kCreep)
          smoothing.want_step(frame, -glm::cross(from, to).y / (glm::dot(from, from) + 1e-3f), 100);
      }
    }
    for (size_t frame = 0; const float wanted : smoothing.solve()) {
      const float turn = std::clamp(wanted, -kMostTurn, kMostTurn);
      FootPlace& place = foot[frame];
      place.heel = place.toe + rotation_about(kAxisY, turn) * (place.heel - place.toe);
      plan_.corrections[frame++].turns[static_cast<int>(side)] = turn;
    }
    return foot;
  }

  // A contact says only how the correction must change. Where the foot stands is then wherever needs the
  // least.
  void pin_along_floor(size_t side, std::span<const FootPlace> foot) {
    for (const int axis : {0, 2}) {
      Smoothing smoothing = foot_smoothing(side);
      for (const FrameRange contact : plan_.contacts[side]) {
        for (int64_t frame = contact.first; frame < contact.last; ++frame)
          smoothing.want_step(frame, -slip_of(foot, side, frame)[axis], kPinned);
      }
      for (size_t frame = 0; const float shift : smoothing.solve())
        plan_.corrections[frame++].feet[side][axis] = shift;
    }
  }

  // The hips go to where the planted legs keep their animated bend, and never to where one cannot reach.
  void shift_hips() {
    Smoothing smoothing(frames_, kHipStiffness, kHipLeak);
    std::vector<float> highest(frames_, INFINITY);
    for (size_t side = 0; side < 2; ++side) {
      const float reach = plan_.legs.sides[side].limb.reach;
      for (const FrameRange contact : plan_.contacts[side]) {
        for (int64_t frame = contact.first; frame <= contact.last; ++frame) {
          const LegSample& sample = gait_[side][frame];
          const glm::vec3 leg =
              sample.hip - sample.ankle - plan_.corrections[frame].feet[side] - drop_of(side, frame) * kAxisY;
          const float aside = glm::length(across(kAxisY, leg));
          const float span = glm::distance(sample.hip, sample.ankle);
          // Past the splits, the foot has to slide.
          const float lowest = std::min(sample.hip.y - sample.ankle.y, 0.4f * reach);
          const auto shift_for = [&](float distance) {
            return std::max(std::sqrt(std::max(distance * distance - aside * aside, 0.0f)), lowest) - leg.y;
          };
          // A straighter knee moves further for the same change.
          const float bend = glm::length(knee_offset(sample.hip, sample.knee, sample.ankle)) / reach;
          smoothing.want_value(frame, shift_for(span), 0.02f / (bend * bend + 0.005f));
          highest[frame] = std::min(highest[frame], shift_for(std::max(span, 0.99f * reach)));
        }
      }
    }
    for (size_t frame = 0; const float shift : smoothing.solve_within(highest, 1))
      plan_.corrections[frame++].hips = shift;
  }

  // In the air, a foot goes up and down with the hips, but not into the floor.
  void set_heights(size_t side) {
    Smoothing smoothing = foot_smoothing(side);
    std::vector<float> lowest(frames_);
    for (size_t frame = 0; frame < frames_; ++frame)
      lowest[frame] = drop_of(side, frame) - plan_.corrections[frame].hips;
    for (const FrameRange contact : plan_.contacts[side]) {
      for (int64_t frame = contact.first; frame <= contact.last; ++frame)
        smoothing.want_value(frame, lowest[frame], kPinned);
    }
    for (size_t frame = 0; const float shift : smoothing.solve_within(lowest, -1)) {
      LegCorrection& correction = plan_.corrections[frame++];
      correction.feet[side].y = correction.hips + shift;
    }
  }

  const Skeleton& skeleton_;
  const Gait& gait_;
  size_t frames_;
  std::array<std::vector<MeantFoot>, 2> meant_;
  FootPlan plan_;
};

}  // namespace

LegCorrection FootPlan::at(Frame frame) const {
  const auto index = static_cast<size_t>(frame);
  if (index + 1 >= corrections.size()) return corrections.back();
  const LegCorrection& from = corrections[index];
  const LegCorrection& to = corrections[index + 1];
  const auto share = static_cast<float>(frame - std::floor(frame));
  return {{glm::mix(from.feet[0], to.feet[0], share), glm::mix(from.feet[1], to.feet[1], share)},
          glm::mix(from.hips, to.hips, share),
          glm::mix(from.turns, to.turns, share)};
}

FootPlan plan_feet(const Skeleton& skeleton, const Legs& legs, const Gait& gait,
                   std::span<const ContactEdit> edits) {
  return FootPlanner(skeleton, legs, gait, edits).plan();
}

}  // namespace odori
