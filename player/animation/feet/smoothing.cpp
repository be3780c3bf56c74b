#include "player/animation/feet/smoothing.h"

namespace odori {

Smoothing::Smoothing(size_t frames, double stiffness, double leak) : rows_(frames, {leak}) {
  for (size_t frame = 0; frame + 2 < frames; ++frame) {
    rows_[frame].diagonal += stiffness;
    rows_[frame].next -= 2 * stiffness;
    rows_[frame].after_next += stiffness;
    rows_[frame + 1].diagonal += 4 * stiffness;
    rows_[frame + 1].next -= 2 * stiffness;
    rows_[frame + 2].diagonal += stiffness;
  }
}

void Smoothing::want_value(size_t frame, double value, double weight) {
  rows_[frame].diagonal += weight;
  rows_[frame].wanted += weight * value;
}

void Smoothing::want_step(size_t frame, double step, double weight) {
  want_value(frame, -step, weight);
  want_value(frame + 1, step, weight);
  rows_[frame].next -= weight;
}

// Gaussian elimination, which needs no pivoting as the matrix is positive definite.
std::vector<float> Smoothing::solve() const {
  const size_t frames = rows_.size();
  std::vector<Row> rows = rows_;
  rows.resize(frames + 2);
  for (size_t frame = 0; frame < frames; ++frame) {
    const Row& row = rows[frame];
    const double first = row.next / row.diagonal;
    const double second = row.after_next / row.diagonal;
    rows[frame + 1].diagonal -= first * row.next;
    rows[frame + 1].next -= first * row.after_next;
    rows[frame + 1].wanted -= first * row.wanted;
    rows[frame + 2].diagonal -= second * row.after_next;
    rows[frame + 2].wanted -= second * row.wanted;
  }
  std::vector<float> values(frames);
  for (size_t frame = frames; frame-- > 0;) {
    Row& row = rows[frame];
    row.wanted = (row.wanted - row.next * rows[frame + 1].wanted - row.after_next * rows[frame + 2].wanted) /
                 row.diagonal;
    values[frame] = static_cast<float>(row.wanted);
  }
  return values;
}

// Each round holds the frames that the last one left beyond their bounds.
std::vector<float> Smoothing::solve_within(std::span<const float> bounds, float sign) const {
  constexpr int kMostRounds = 12;
  constexpr double kHold = 1e4;
  std::vector<float> values = solve();
  std::vector<bool> was_held;
  for (int round = 0; round < kMostRounds; ++round) {
    Smoothing pressed = *this;
    std::vector<bool> is_held(values.size());
    for (size_t frame = 0; frame < values.size(); ++frame) {
      is_held[frame] = sign * (values[frame] - bounds[frame]) > 0;
      if (is_held[frame]) pressed.want_value(frame, bounds[frame], kHold);
    }
    if (is_held == was_held) break;
    was_held = std::move(is_held);
    values = pressed.solve();
  }
  return values;
}

}  // namespace odori
