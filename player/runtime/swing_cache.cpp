#include "player/runtime/swing_cache.h"

#include <algorithm>
#include <cassert>

namespace odori {
namespace {

constexpr Step kBlockRows = 256;
constexpr Step kMostRows = Step{4} * 60 * 60 * kStepsPerSecond;  // Four hours: a longer dance is a stray key.
constexpr Step kLapSteps = Step{4} * kStepsPerSecond;

}  // namespace

SwingCache::SwingCache(BoundModel bound_model, Physics physics, Frame last_frame, size_t most_bytes)
    : bound_model_(std::move(bound_model)),
      steps_(StepSpan(last_frame).after + 1),
      lap_steps_(last_frame > 0 && loops_seamlessly(bound_model_, last_frame) ? std::min(kLapSteps, steps_)
                                                                              : 0),
      blocks_(std::min(steps_ + lap_steps_, kMostRows) / kBlockRows + 1),
      worker_([this, physics, most_bytes](const std::stop_token& stop) {
        try {
          fill(stop, physics, most_bytes);
        } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch)
          // It ends here, as it would at its cap.
        }
        filling_.store(false, std::memory_order_release);
      }) {}

void SwingCache::fill(const std::stop_token& stop, Physics physics, size_t most_bytes) {
  SwingSimulation swing(bound_model_, make_solver(bound_model_, physics));
  swing.restart(bound_model_, 0, stop);
  const auto blocks_allowed = static_cast<Step>(most_bytes / (swing.locals().size_bytes() * kBlockRows));
  const Step wanted = std::min({steps_ + lap_steps_, blocks_allowed * kBlockRows, kMostRows});
  for (Step index = 0; index < wanted && !stop.stop_requested(); ++index) {
    if (index == steps_) {
      swing.wrap_around(bound_model_, steps_ - 1);
    } else if (index > 0) {
      swing.advance(bound_model_);
    }
    // Only this thread changes the list, so it may look without the lock.
    if (index < steps_ && swing.blow_ups().size() != blow_ups_.size()) {
      const std::scoped_lock lock(blow_ups_mutex_);
      blow_ups_.assign(swing.blow_ups().begin(), swing.blow_ups().end());
    }
    solver_time_ += swing.solver_time();
    append(swing.locals());
  }
}

void SwingCache::append(std::span<const Transform> locals) {
  assert(!locals.empty() && rows() / kBlockRows < std::ssize(blocks_));
  const Step index = rows();
  std::vector<Transform>& block = blocks_[index / kBlockRows];
  if (block.empty()) block.resize(kBlockRows * locals.size());
  std::ranges::copy(locals, block.begin() + index % kBlockRows * std::ssize(locals));
  rows_.store(index + 1, std::memory_order_release);
}

std::span<const Transform> SwingCache::row(Step index) const {
  assert(index >= 0 && index < rows());
  const std::span block(blocks_[index / kBlockRows]);
  const size_t width = block.size() / kBlockRows;
  return block.subspan(index % kBlockRows * width, width);
}

void SwingCache::read(Frame at, std::span<Transform> locals) const {
  assert(covers(at));
  const StepSpan span(at);
  blend_all(row(span.before), row(span.after), span.share, locals);
}

bool SwingCache::read_later_lap(Frame at, std::span<Transform> locals) const {
  const StepSpan span(at);
  if (span.after >= lap_steps_ || steps_ + span.after >= rows()) return false;
  const auto end = static_cast<float>(frame_of(lap_steps_ - 1));
  const float faded = glm::smoothstep(end / 2, end, static_cast<float>(at));
  for (size_t slot = 0; slot < locals.size(); ++slot) {
    const auto in_lap = [&](Step first) {
      return blend(row(first + span.before)[slot], row(first + span.after)[slot], span.share);
    };
    locals[slot] = blend(in_lap(steps_), in_lap(0), faded);
  }
  return true;
}

std::vector<TimedBlowUp> SwingCache::blow_ups() const {
  const std::scoped_lock lock(blow_ups_mutex_);
  return blow_ups_;
}

}  // namespace odori
