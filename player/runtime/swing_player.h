#pragma once

#include "player/runtime/swing_cache.h"

namespace odori {

// What the window asks for, once a picture.
struct Moment {
  enum class Arrival : uint8_t {
    kStaying,    // The same frame as last time.
    kPlaying,    // The clock ran on to it.
    kJumping,    // The user went there.
    kScrubbing,  // The user is dragging through it. Nothing may take long.
  };

  Frame frame = 0;
  Arrival arrival = Arrival::kJumping;
  Seconds elapsed = 0;
  bool stays_live = false;  // Whether things go on swinging while the dance stands still.
  bool locks_feet_live = false;
};

// From the most to the least true to an export.
enum class SwingSource : uint8_t {
  kExact,
  kLaterLap,  // See SwingCache::read_later_lap().
  kPreview,   // Settled at a frame that the cache has not reached, or fading from there into the cache.
  kLive,      // Reacting to an edit.
};

// An actor's swing in the window. It comes from the cache wherever that reaches. Elsewhere, and while the
// user edits, a live solver stands in, and then fades into the cache.
//
// Every member takes the actor's bound model and live swing, and `pose` as the last show() left it.
class SwingPlayer {
 public:
  SwingPlayer(const BoundModel& bound_model, Physics physics, Frame last_frame);

  // Returns false if `pose` is still right. It is not if it `is_stale`.
  bool show(const BoundModel& bound_model, const Moment& moment, bool is_stale, SwingSimulation& live,
            Pose& pose);

  // Comes before any change to the bound model. Makes sure that `live` has the swing that is being shown.
  void go_live(const BoundModel& bound_model, SwingSimulation& live, const Pose& pose);

  // Comes before showing the start of the dance after its end.
  void loop(const BoundModel& bound_model, SwingSimulation& live);

  SwingSource source() const { return source_; }
  bool is_live() const { return live_share_ > 0; }
  const SwingCache* cache() const { return cache_.get(); }

  // Whether show() has more to do, even if the frame stays.
  bool is_moving() const { return lingering_ > 0 || (is_live() && cache_ && cache_->covers(frame_)); }
  bool is_caching() const { return !cache_ || cache_->is_filling(); }

 private:
  void keep_time(const BoundModel& bound_model, const Moment& moment);
  bool run_live(const BoundModel& bound_model, const Moment& moment, SwingSimulation& live, const Pose& pose);
  void take_over(const BoundModel& bound_model, SwingSimulation& live, const Pose& pose);
  void read_cache(Frame at);

  Physics physics_;
  Frame last_frame_;
  std::unique_ptr<SwingCache> cache_;
  std::vector<Transform> shown_;  // Local transforms.
  Frame frame_ = -1;
  SwingSource source_ = SwingSource::kPreview;
  float live_share_ = 0;
  bool on_later_lap_ = false;
  bool is_edited_ = false;
  bool was_playing_ = false;
  bool is_held_ = false;  // The last shape is being shown for want of time to simulate.
  Seconds until_caching_ = 0;
  Seconds lingering_ = 0;
  double steps_owed_ = 0;
};

}  // namespace odori
