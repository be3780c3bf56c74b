#include "player/runtime/playback.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace odori {
namespace {

using Arrival = Moment::Arrival;

constexpr Seconds kEditPause = 0.25;  // A drag is many edits, and needs only one new record.
constexpr Seconds kLingerTime = 3;    // For a shaken model to come to rest.
constexpr Seconds kFadeTime = 0.7;

// Up to here, simulating the way costs no more than settling would.
constexpr Frame kShortWay = 75;

std::unique_ptr<Record> make_record(Performance performance, Physics physics, Frame last_frame) {
  performance.live_feet.reset();
  return std::make_unique<Record>(std::move(performance), physics, last_frame);
}

}  // namespace

Playback::Playback(const Performance& performance, Physics physics, Frame last_frame)
    : physics_(physics), last_frame_(last_frame), record_(make_record(performance, physics, last_frame)) {}

// While the dance plays, hair goes on at the speed that it had. While it is paused, it sets off from rest.
void Playback::take_over(const Performance& performance, Swing& live, const Pose& pose) {
  const Frame before = frame_ - frame_of(1);
  if (!was_playing_ || source_ != SwingSource::kExact || before < 0 || !record_ || !record_->covers(before)) {
    live.resume(performance, frame_, pose, pose);
    return;
  }
  std::vector<Transform> locals = shown_;
  record_->read(before, locals);
  Pose step_before = pose;
  apply_simulation(performance.skeleton, live.simulated(), locals, step_before);
  live.resume(performance, frame_, pose, step_before);
}

void Playback::go_live(const Performance& performance, Swing& live, const Pose& pose) {
  if (frame_ >= 0 && live_share_ < 1) take_over(performance, live, pose);
  record_.reset();
  until_recording_ = kEditPause;
  live.mark_inexact();
  if (frame_ < 0) return;
  live_share_ = 1;
  lingering_ = kLingerTime;
  is_edited_ = true;
}

void Playback::loop(const Performance& performance, Swing& live) {
  on_later_lap_ = loops_seamlessly(performance, last_frame_);
  if (on_later_lap_ && is_live()) {
    live.wrap_around(performance, StepSpan(last_frame_).after);
  } else {
    live_share_ = 0;
  }
}

void Playback::keep_time(const Performance& performance, const Moment& moment) {
  until_recording_ -= moment.elapsed;
  if (!record_ && until_recording_ <= 0) record_ = make_record(performance, physics_, last_frame_);
  if (moment.arrival != Arrival::kStaying) {
    lingering_ = 0;
  } else {
    lingering_ = moment.stays_live ? std::max(lingering_, kFadeTime) : lingering_ - moment.elapsed;
  }
  if (moment.arrival < Arrival::kJumping) return;
  on_later_lap_ = is_edited_ = false;
  if (moment.arrival == Arrival::kScrubbing || (record_ && record_->covers(moment.frame))) live_share_ = 0;
}

// Returns whether anything has changed.
bool Playback::run_live(const Performance& performance, const Moment& moment, Swing& live, const Pose& pose) {
  const Frame at = moment.frame;
  const bool was_there = is_live() && live.can_reach(at) && at <= frame_of(live.step()) + kShortWay;
  if (!was_there) {
    const bool follows_on = moment.arrival < Arrival::kJumping && !is_held_ && frame_ >= 0 && at >= frame_;
    follows_on ? take_over(performance, live, pose) : live.restart(performance, at <= kShortWay ? 0 : at);
  }
  if (lingering_ <= 0) return !was_there;
  constexpr double kMostSteps = 8;  // In one picture. On a slow machine, it swings slowly rather than stalls.
  steps_owed_ = std::min(steps_owed_ + moment.elapsed * kStepsPerSecond, kMostSteps);
  for (int step = 0; step < static_cast<int>(steps_owed_); ++step) live.linger(performance);
  steps_owed_ -= std::floor(steps_owed_);
  return true;
}

void Playback::read_record(Frame at) {
  on_later_lap_ = on_later_lap_ && record_->read_later_lap(at, shown_);
  if (!on_later_lap_) record_->read(at, shown_);
  source_ = on_later_lap_ ? SwingSource::kLaterLap : SwingSource::kExact;
}

bool Playback::show(const Performance& performance, const Moment& moment, bool is_stale, Swing& live,
                    Pose& pose) {
  const Frame at = moment.frame;
  keep_time(performance, moment);
  shown_.resize(live.locals().size());
  const bool is_recorded = record_ && record_->covers(at);
  bool changed = is_stale || moment.arrival != Arrival::kStaying;
  if (is_recorded && lingering_ <= 0) {
    changed = changed || is_live() || is_held_;
    read_record(at);
    live_share_ =
        live.is_exact() ? 0 : std::max(live_share_ - static_cast<float>(moment.elapsed / kFadeTime), 0.0f);
    if (!live.can_reach(at)) live_share_ = 0;
    if (is_live())
      blend_all(shown_, live.locals_at(performance, at), glm::smoothstep(0.0f, 1.0f, live_share_), shown_);
    is_held_ = false;
  } else if (moment.arrival == Arrival::kScrubbing || (is_held_ && !changed)) {
    is_held_ = true;
    source_ = SwingSource::kPreview;
  } else {
    changed = run_live(performance, moment, live, pose) || changed;
    std::ranges::copy(live.locals_at(performance, at), shown_.begin());
    live_share_ = 1;
    is_held_ = false;
  }
  if (is_live()) source_ = is_edited_ || lingering_ > 0 ? SwingSource::kLive : SwingSource::kPreview;
  if (is_live() && live.is_exact()) source_ = SwingSource::kExact;
  frame_ = at;
  was_playing_ = moment.arrival == Arrival::kPlaying;
  if (changed) pose_with_locals(performance, at, live.simulated(), shown_, pose);
  return changed;
}

}  // namespace odori
