#include "player/runtime/swing_player.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace odori {
namespace {

using Arrival = Moment::Arrival;

constexpr Seconds kEditPause = 0.25;  // A drag is many edits, and needs only one new cache.
constexpr Seconds kLingerTime = 3;    // For a shaken model to come to rest.
constexpr Seconds kFadeTime = 0.7;

// Up to here, simulating the way costs no more than settling would.
constexpr Frame kShortWay = 75;

std::unique_ptr<SwingCache> make_cache(BoundModel bound_model, Physics physics, Frame last_frame) {
  bound_model.live_feet.reset();
  return std::make_unique<SwingCache>(std::move(bound_model), physics, last_frame);
}

}  // namespace

SwingPlayer::SwingPlayer(const BoundModel& bound_model, Physics physics, Frame last_frame)
    : physics_(physics), last_frame_(last_frame), cache_(make_cache(bound_model, physics, last_frame)) {}

// While the dance plays, hair goes on at the speed that it had. While it is paused, it sets off from rest.
void SwingPlayer::take_over(const BoundModel& bound_model, SwingSimulation& live, const Pose& pose) {
  const Frame before = frame_ - frame_of(1);
  if (!was_playing_ || source_ != SwingSource::kExact || before < 0 || !cache_ || !cache_->covers(before)) {
    live.resume(bound_model, frame_, pose, pose);
    return;
  }
  std::vector<Transform> locals = shown_;
  cache_->read(before, locals);
  Pose step_before = pose;
  apply_simulation(bound_model.skeleton, live.simulated(), locals, step_before);
  live.resume(bound_model, frame_, pose, step_before);
}

void SwingPlayer::go_live(const BoundModel& bound_model, SwingSimulation& live, const Pose& pose) {
  if (frame_ >= 0 && live_share_ < 1) take_over(bound_model, live, pose);
  cache_.reset();
  until_caching_ = kEditPause;
  live.mark_inexact();
  if (frame_ < 0) return;
  live_share_ = 1;
  lingering_ = kLingerTime;
  is_edited_ = true;
}

void SwingPlayer::loop(const BoundModel& bound_model, SwingSimulation& live) {
  on_later_lap_ = loops_seamlessly(bound_model, last_frame_);
  if (on_later_lap_ && is_live()) {
    live.wrap_around(bound_model, StepSpan(last_frame_).after);
  } else {
    live_share_ = 0;
  }
}

void SwingPlayer::keep_time(const BoundModel& bound_model, const Moment& moment) {
  until_caching_ -= moment.elapsed;
  if (!cache_ && until_caching_ <= 0) cache_ = make_cache(bound_model, physics_, last_frame_);
  if (moment.arrival != Arrival::kStaying) {
    lingering_ = 0;
  } else {
    lingering_ = moment.stays_live ? std::max(lingering_, kFadeTime) : lingering_ - moment.elapsed;
  }
  if (moment.arrival < Arrival::kJumping) return;
  on_later_lap_ = is_edited_ = false;
  if (moment.arrival == Arrival::kScrubbing || (cache_ && cache_->covers(moment.frame))) live_share_ = 0;
}

// Returns whether anything has changed.
bool SwingPlayer::run_live(const BoundModel& bound_model, const Moment& moment, SwingSimulation& live,
                           const Pose& pose) {
  const Frame at = moment.frame;
  const bool was_there = is_live() && live.can_reach(at) && at <= frame_of(live.step()) + kShortWay;
  if (!was_there) {
    const bool follows_on = moment.arrival < Arrival::kJumping && !is_held_ && frame_ >= 0 && at >= frame_;
    follows_on ? take_over(bound_model, live, pose) : live.restart(bound_model, at <= kShortWay ? 0 : at);
  }
  if (lingering_ <= 0) return !was_there;
  constexpr double kMostSteps = 8;  // In one picture. On a slow machine, it swings slowly rather than stalls.
  steps_owed_ = std::min(steps_owed_ + moment.elapsed * kStepsPerSecond, kMostSteps);
  for (int step = 0; step < static_cast<int>(steps_owed_); ++step) live.linger(bound_model);
  steps_owed_ -= std::floor(steps_owed_);
  return true;
}

void SwingPlayer::read_cache(Frame at) {
  on_later_lap_ = on_later_lap_ && cache_->read_later_lap(at, shown_);
  if (!on_later_lap_) cache_->read(at, shown_);
  source_ = on_later_lap_ ? SwingSource::kLaterLap : SwingSource::kExact;
}

bool SwingPlayer::show(const BoundModel& bound_model, const Moment& moment, bool is_stale,
                       SwingSimulation& live, Pose& pose) {
  const Frame at = moment.frame;
  keep_time(bound_model, moment);
  shown_.resize(live.locals().size());
  const bool is_recorded = cache_ && cache_->covers(at);
  bool changed = is_stale || moment.arrival != Arrival::kStaying;
  if (is_recorded && lingering_ <= 0) {
    changed = changed || is_live() || is_held_;
    read_cache(at);
    live_share_ =
        live.is_exact() ? 0 : std::max(live_share_ - static_cast<float>(moment.elapsed / kFadeTime), 0.0f);
    if (!live.can_reach(at)) live_share_ = 0;
    if (is_live())
      blend_all(shown_, live.locals_at(bound_model, at), glm::smoothstep(0.0f, 1.0f, live_share_), shown_);
    is_held_ = false;
  } else if (moment.arrival == Arrival::kScrubbing || (is_held_ && !changed)) {
    is_held_ = true;
    source_ = SwingSource::kPreview;
  } else {
    changed = run_live(bound_model, moment, live, pose) || changed;
    std::ranges::copy(live.locals_at(bound_model, at), shown_.begin());
    live_share_ = 1;
    is_held_ = false;
  }
  if (is_live()) source_ = is_edited_ || lingering_ > 0 ? SwingSource::kLive : SwingSource::kPreview;
  if (is_live() && live.is_exact()) source_ = SwingSource::kExact;
  frame_ = at;
  was_playing_ = moment.arrival == Arrival::kPlaying;
  if (changed) pose_with_locals(bound_model, at, live.simulated(), shown_, pose);
  return changed;
}

}  // namespace odori
