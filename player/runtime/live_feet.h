#pragma once

#include "player/animation/feet/live_lock.h"
#include "player/runtime/swing_player.h"

namespace odori {

// An actor's foot locks in the window, where they cannot come from the plan: from when the user moves it by
// hand until the dance goes on, or throughout if they ask for that.
//
// Every member takes the actor's bound model, which must have a plan.
class LiveFeet {
 public:
  // Comes before a change by hand. Pins the feet where they stand.
  void take_hold(const BoundModel& bound_model, Frame at);

  // Nothing while the plan holds.
  std::optional<LegCorrection> follow(const BoundModel& bound_model, const Moment& moment);

  bool is_moving() const { return locks_[0].is_easing() || locks_[1].is_easing(); }

 private:
  LegCorrection lock(const BoundModel& bound_model, const Moment& moment);

  std::array<LiveLock, 2> locks_;
  bool is_held_ = false;
  std::optional<Pose> unlocked_;  // Scratch space.
};

}  // namespace odori
