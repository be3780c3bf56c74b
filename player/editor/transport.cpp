#include "player/editor/transport.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace odori {
namespace {

// After a longer stall, such as loading, a silent dance carries on from about where it was.
constexpr Seconds kLongestTick = 0.5;

}  // namespace

void Transport::set_last_frame(Frame last_frame) {
  assert(last_frame >= 0);
  last_frame_ = last_frame;
  set_loop_range(loop_range_);
  frame_ = std::min(frame_, last_frame);
  scrubbing_ = false;
  arrival_ = Moment::Arrival::kJumping;
}

void Transport::set_loop_range(std::optional<LoopRange> range) {
  assert(!range || range->start < range->end);
  loop_range_ = range && range->end <= last_frame_ ? range : std::nullopt;
}

Transport::Tick Transport::tick(Seconds elapsed, std::optional<Seconds> sound_step) {
  if (last_frame_ == 0) playing_ = false;
  // A frame that was asked for is shown before the clock moves on from it.
  const bool moves_on = is_running() && arrival_ == Moment::Arrival::kStaying;
  const bool has_wrapped =
      moves_on &&
      run_clock(sound_step.value_or(std::min(elapsed, kLongestTick) * static_cast<double>(speed)));
  assert(frame_ >= 0 && frame_ <= last_frame_);
  return {std::exchange(arrival_, Moment::Arrival::kStaying), has_wrapped};
}

bool Transport::run_clock(Seconds step) {
  const bool is_in_range = loops && loop_range_ && frame_ <= loop_range_->end;
  const auto [start, end] = is_in_range ? *loop_range_ : LoopRange{0, last_frame_};
  frame_ += step * kFramesPerSecond;
  arrival_ = step > kLongestTick * static_cast<double>(speed) ? Moment::Arrival::kJumping
                                                              : Moment::Arrival::kPlaying;
  if (frame_ < end) return false;
  if (!loops) {
    frame_ = end;
    playing_ = false;
  } else if (loop_range_) {
    seek(loop_range_->start + (is_in_range ? std::fmod(frame_ - end, end - start) : 0));
  } else {
    frame_ = std::fmod(frame_, end);
    return true;
  }
  return false;
}

void Transport::set_loop_start() {
  const Frame last = last_frame_;
  const Frame start = std::min(std::round(frame_), last - 1);
  if (start >= 0) loop_range_ = {start, loop_range_ && loop_range_->end > start ? loop_range_->end : last};
}

void Transport::set_loop_end() {
  // Rounding down would leave a running clock already past the end, and outside the loop.
  const Frame end = std::max(std::ceil(frame_), 1.0);
  if (end <= last_frame_)
    loop_range_ = {loop_range_ && loop_range_->start < end ? loop_range_->start : 0, end};
}

void Transport::set_playing(bool playing) {
  events_.has_started = playing;
  if (playing && frame_ >= last_frame_) seek(0);
  if (!playing && playing_) seek(std::round(frame_));
  playing_ = playing;
}

void Transport::seek(Frame frame) {
  events_.has_jumped = true;
  frame_ = std::clamp(frame, 0.0, last_frame_);
  scrubbing_ = false;
  arrival_ = Moment::Arrival::kJumping;
}

void Transport::scrub(Frame frame) {
  if (scrubbing_ && frame == frame_) return;
  seek(frame);
  scrubbing_ = true;
  arrival_ = Moment::Arrival::kScrubbing;
}

void Transport::end_scrub() {
  if (scrubbing_) seek(frame_);
}

void Transport::step(Towards direction) {
  set_playing(false);
  seek(frame_ + (direction == Towards::kEnd ? 1 : -1));
}

}  // namespace odori
