// The part of Session that keeps time.
#include <algorithm>
#include <cmath>
#include <utility>

#include "player/editor/session.h"

namespace odori {

namespace {

// After a longer stall, such as loading, a silent dance carries on from about where it was.
constexpr Seconds kLongestTick = 0.5;

}  // namespace

void Session::run_clock(Seconds step) {
  const bool is_in_range = loops && loop_range_ && frame_ <= loop_range_->end;
  const auto [start, end] = is_in_range ? *loop_range_ : LoopRange{0, scene_->last_frame()};
  frame_ += step * kFramesPerSecond;
  arrival_ = step > kLongestTick * static_cast<double>(speed) ? Moment::Arrival::kJumping
                                                              : Moment::Arrival::kPlaying;
  if (frame_ < end) return;
  if (!loops) {
    frame_ = end;
    playing_ = false;
  } else if (loop_range_) {
    seek(loop_range_->start + (is_in_range ? std::fmod(frame_ - end, end - start) : 0));
  } else {
    scene_->loop();
    frame_ = std::fmod(frame_, end);
  }
}

void Session::advance(Seconds elapsed, std::optional<Seconds> sound_step) {
  if (scene_->last_frame() == 0) playing_ = false;
  // A frame that was asked for is shown before the clock moves on from it.
  if (playing_ && arrival_ == Moment::Arrival::kStaying && !scrubbing_)
    run_clock(sound_step.value_or(std::min(elapsed, kLongestTick) * static_cast<double>(speed)));
  const Moment::Arrival arrival = std::exchange(arrival_, Moment::Arrival::kStaying);
  const Fading fading = crossfade_ ? crossfade_->advance(elapsed) : Fading{};
  if (scene_->show({frame_, arrival, elapsed, swings_while_paused && !scrubbing_, locks_feet_live}, fading))
    ++pose_revision_;
  if (fading.share == 0) crossfade_.reset();
}

bool Session::is_moving() const {
  return crossfade_ || std::ranges::any_of(scene_->all_actors(), &Actor::is_moving);
}

bool Session::is_recording() const {
  return std::ranges::any_of(scene_->all_actors(), [](const Actor& actor) {
    return actor.swing_player() && actor.swing_player()->is_recording();
  });
}

Frame Session::recorded_reach() const {
  Frame reach = scene_->last_frame();
  for (const Actor& actor : scene_->all_actors()) {
    if (const SwingPlayer* swing_player = actor.swing_player())
      reach = std::min(reach, swing_player->cache() ? swing_player->cache()->reach() : -1);
  }
  return reach;
}

SwingSource Session::swing_source() const {
  SwingSource source = SwingSource::kExact;
  for (const Actor& actor : scene_->all_actors()) {
    if (actor.swing_player()) source = std::max(source, actor.swing_player()->source());
  }
  return source;
}

void Session::set_loop_start() {
  const Frame last = scene_->last_frame();
  const Frame start = std::min(std::round(frame_), last - 1);
  if (start >= 0) loop_range_ = {start, loop_range_ && loop_range_->end > start ? loop_range_->end : last};
}

void Session::set_loop_end() {
  const Frame end = std::max(std::round(frame_), 1.0);
  if (end <= scene_->last_frame())
    loop_range_ = {loop_range_ && loop_range_->start < end ? loop_range_->start : 0, end};
}

void Session::set_playing(bool playing) {
  if (playing) {
    leave_test_pose();
    viewpoint.end_detour();
  }
  if (playing && frame_ >= scene_->last_frame()) seek(0);
  if (!playing && playing_) seek(std::round(frame_));
  playing_ = playing;
}

void Session::seek(Frame frame) {
  crossfade_.reset();
  frame_ = std::clamp(frame, 0.0, scene_->last_frame());
  scrubbing_ = false;
  arrival_ = Moment::Arrival::kJumping;
}

void Session::scrub(Frame frame) {
  if (scrubbing_ && frame == frame_) return;
  seek(frame);
  scrubbing_ = true;
  arrival_ = Moment::Arrival::kScrubbing;
}

void Session::end_scrub() {
  if (scrubbing_) seek(frame_);
}

void Session::step(Towards direction) {
  set_playing(false);
  seek(frame_ + (direction == Towards::kEnd ? 1 : -1));
}

void Session::step_to_key(Towards direction) {
  set_playing(false);
  const Actor* actor = selected_actor();
  if (!actor) return;
  if (const auto key = nearest_key(actor->bound_model().clip, selection_.bone, frame_, direction)) seek(*key);
}

}  // namespace odori
