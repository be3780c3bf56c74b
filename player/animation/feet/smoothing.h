// The smoothest curve through a dance that does as it is asked: Whittaker's smoother, as in Eilers, "A
// perfect smoother", 2003, with slopes and bounds added.
#pragma once

#include <span>
#include <vector>

namespace odori {

class Smoothing {
 public:
  // `stiffness` is the weight of each second difference. Every frame is drawn to zero with the weight `leak`.
  Smoothing(size_t frames, double stiffness, double leak);

  void want_value(size_t frame, double value, double weight);
  // From `frame` to the next.
  void want_step(size_t frame, double step, double weight);

  std::vector<float> solve() const;

  // The same, pressed down to `bounds` by frame for a `sign` of 1, or up to them for -1.
  std::vector<float> solve_within(std::span<const float> bounds, float sign) const;

 private:
  // The normal equations: by row, the diagonal and the two entries to its right, and the right-hand side.
  struct Row {
    double diagonal = 0;
    double next = 0;
    double after_next = 0;
    double wanted = 0;
  };

  std::vector<Row> rows_;
};

}  // namespace odori
