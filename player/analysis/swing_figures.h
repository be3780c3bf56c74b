#pragma once

#include "player/analysis/swing_meter.h"

namespace odori {

// A figure for a whole run, and what it is in each frame.
struct Figure {
  float value = 0;
  std::vector<float> by_frame;
};

// Some of a meter's parts, taken together.
class SwingFigures {
 public:
  // The meter must outlive it.
  SwingFigures(const SwingMeter& meter, std::vector<PartIndex> parts);

  size_t bone_count() const { return columns_.size(); }

  // The percentage of vertices inside a collider. The mean is of every `stride` frames.
  Figure clip(const SwingLog& log, size_t stride) const;

  // In percent: the 99th percentile over bones and frames. Each frame has its worst bone's.
  Figure stretch(const SwingLog& log) const;

  // The percentage of frames on which any bone's velocity changes by over `least` units a frame.
  Figure jolts(const SwingLog& log, float least) const;

  // The rest are root mean squares over bones and frames, in units.
  Figure swing(const SwingLog& log) const;  // Travel about the mean place.
  Figure shake(const SwingLog& log) const;  // What a 5-tap binomial filter takes out of the travel.
  Figure distance(const SwingLog& one, const SwingLog& other) const;

 private:
  template <typename Vector>
  Figure root_mean_square(size_t frames, size_t margin, Vector vector) const;

  const SwingMeter& meter_;
  std::vector<PartIndex> parts_;
  std::vector<size_t> columns_;  // Of their bones, in a log's rows.
  size_t width_;
};

}  // namespace odori
