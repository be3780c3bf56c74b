#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "physics/choice.h"
#include "player/runtime/swing_simulation.h"

namespace odori {

// For each model and solver. Five minutes of 300 simulated bones take 151 MB.
inline constexpr size_t kCacheBytes = 200'000'000;

// The swing of a whole dance from frame 0, one row of local transforms a step. A thread of its own fills it,
// and one other may read whatever is there so far.
class SwingCache {
 public:
  // Something must swing under `physics`. It stops early rather than take more than `most_bytes`.
  SwingCache(BoundModel bound_model, Physics physics, Frame last_frame, size_t most_bytes = kCacheBytes);

  bool is_filling() const { return filling_.load(std::memory_order_acquire); }
  bool covers(Frame at) const { return StepSpan(at).after < std::min(rows(), steps_); }

  // The last frame that it covers. Negative if there is none.
  Frame reach() const { return frame_of(std::min(rows(), steps_) - 1); }

  // The frame must be covered. `locals` runs parallel to the solver's bones.
  void read(Frame at, std::span<Transform> locals) const;

  // A dance that loops without a seam comes to its later laps with hair still flying. For their first
  // seconds, this gives that swing, fading into the first lap's. Otherwise it returns false.
  bool read_later_lap(Frame at, std::span<Transform> locals) const;

  std::vector<TimedBlowUp> blow_ups() const;
  Seconds mean_step_time() const { return solver_time_ / static_cast<double>(std::max<Step>(rows(), 1)); }

 private:
  Step rows() const { return rows_.load(std::memory_order_acquire); }
  std::span<const Transform> row(Step index) const;
  void fill(const std::stop_token& stop, Physics physics, size_t most_bytes);
  void append(std::span<const Transform> locals);

  const BoundModel bound_model_;
  const Step steps_;      // In the dance. The rows of the later lap follow them.
  const Step lap_steps_;  // 0 if the loop has a seam.

  // Each block is written before `rows_` says that it is there, and never moves.
  std::vector<std::vector<Transform>> blocks_;
  std::atomic<Step> rows_ = 0;
  std::atomic<bool> filling_ = true;
  std::atomic<Seconds> solver_time_ = 0;

  mutable std::mutex blow_ups_mutex_;
  std::vector<TimedBlowUp> blow_ups_;

  std::jthread worker_;  // Last, so that it stops before the rest goes.
};

}  // namespace odori
