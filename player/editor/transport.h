#pragma once

#include <optional>

#include "player/animation/clip.h"
#include "player/project/saved_scene.h"
#include "player/runtime/swing_player.h"

namespace odori {

// The clock of the dance, with its play, pause, seek and loop. It knows nothing of what is being played but
// its length.
class Transport {
 public:
  // What tick() has come to.
  struct Tick {
    Moment::Arrival arrival;
    bool has_wrapped = false;  // It has gone from the last frame of the whole dance back to the start.
  };

  // What the user has done since take_events() was last called.
  struct Events {
    bool has_started = false;
    bool has_jumped = false;
  };

  // Brings the frame and the loop within it.
  void set_last_frame(Frame last_frame);
  Frame last_frame() const { return last_frame_; }

  // Moves the clock on, if it is running. While a sound is playing, it goes by `sound_step`, however long
  // that is.
  Tick tick(Seconds elapsed, std::optional<Seconds> sound_step = {});
  Events take_events() { return std::exchange(events_, {}); }

  Frame frame() const { return frame_; }
  uint32_t whole_frame() const { return static_cast<uint32_t>(frame_); }
  bool is_playing() const { return playing_; }
  bool is_scrubbing() const { return scrubbing_; }
  bool is_running() const { return playing_ && !scrubbing_; }

  void set_playing(bool playing);
  void seek(Frame frame);
  // Seeks while the user drags. The clock waits, and nothing is simulated, until the drag ends.
  void scrub(Frame frame);
  void end_scrub();
  // Pauses, and goes one frame that way.
  void step(Towards direction);

  // Each puts that end of the loop at the present frame, and moves the other out of the way if need be.
  void set_loop_start();
  void set_loop_end();
  // A range that ends after the dance is dropped.
  void set_loop_range(std::optional<LoopRange> range);
  const std::optional<LoopRange>& loop_range() const { return loop_range_; }

  bool loops = true;
  float speed = 1;

 private:
  // Returns whether it has wrapped.
  bool run_clock(Seconds step);

  Frame last_frame_ = 0;
  Frame frame_ = 0;
  bool playing_ = true;
  bool scrubbing_ = false;
  Moment::Arrival arrival_ = Moment::Arrival::kJumping;
  std::optional<LoopRange> loop_range_;
  Events events_;
};

}  // namespace odori
