#pragma once

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "base/transform.h"

namespace odori::demo {

// A smooth curve through values that never overshoots them, so that two equal values make a plateau.
// Fritsch and Butland, "A method for constructing local monotone piecewise cubic interpolants", 1984.
template <typename Value>
class Spline {
 public:
  struct Knot {
    float at;
    Value value;
  };

  Spline() = default;
  Spline(std::initializer_list<Knot> knots) : knots_(knots) {}

  // After all the others.
  void add(float at, const Value& value) { knots_.push_back({at, value}); }
  const std::vector<Knot>& knots() const { return knots_; }

  // Repeats a few knots on either side, so that the curve and its slope are the same at 0 and at `period`.
  void close_loop(float period) {
    const std::vector<Knot> lap = knots_;
    for (size_t index = 0; index < std::min<size_t>(3, lap.size()); ++index) {
      const Knot& late = lap[lap.size() - 1 - index];
      knots_.insert(knots_.begin(), {late.at - period, late.value});
      add(lap[index].at + period, lap[index].value);
    }
  }

  // The ends hold.
  Value operator()(float at) const {
    const size_t next = std::ranges::upper_bound(knots_, at, {}, &Knot::at) - knots_.begin();
    if (next == 0) return knots_.front().value;
    if (next == knots_.size()) return knots_.back().value;
    const Knot& from = knots_[next - 1];
    const Knot& to = knots_[next];
    const float span = to.at - from.at;
    const float t = (at - from.at) / span;
    return from.value + (to.value - from.value) * (t * t * (3 - 2 * t)) +
           (slope(next - 1) * (1 - t) - slope(next) * t) * (span * t * (1 - t));
  }

 private:
  Value secant(size_t first) const {
    return (knots_[first + 1].value - knots_[first].value) / (knots_[first + 1].at - knots_[first].at);
  }

  // The harmonic mean of the secants on either side, or zero where they disagree in sign.
  Value slope(size_t knot) const {
    const Value before = secant(knot == 0 ? 0 : knot - 1);
    const Value after = secant(std::min(knot, knots_.size() - 2));
    return (before * glm::abs(after) + after * glm::abs(before)) /
           (glm::abs(before) + glm::abs(after) + 1e-12f);
  }

  std::vector<Knot> knots_;
};

}  // namespace odori::demo
