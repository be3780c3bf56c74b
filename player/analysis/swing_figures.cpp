#include "player/analysis/swing_figures.h"

#include <algorithm>
#include <cmath>

namespace odori {

SwingFigures::SwingFigures(const SwingMeter& meter, std::vector<PartIndex> parts)
    : meter_(meter), parts_(std::move(parts)), width_(meter.bones().size()) {
  for (size_t column = 0; column < width_; ++column) {
    if (std::ranges::find(parts_, meter.bones()[column].part) != parts_.end()) columns_.push_back(column);
  }
}

Figure SwingFigures::clip(const SwingLog& log, size_t stride) const {
  int vertices = 0;
  for (const PartIndex part : parts_) vertices += meter_.vertices_in(part);
  Figure figure;
  const size_t samples = (log.frames + stride - 1) / stride;
  for (size_t frame = 0; frame < log.frames; ++frame) {
    int clipped = 0;
    for (const PartIndex part : parts_) clipped += log.clips[frame * meter_.part_count() + part];
    figure.by_frame.push_back(100 * static_cast<float>(clipped) / static_cast<float>(std::max(vertices, 1)));
    if (frame % stride == 0) figure.value += figure.by_frame.back() / static_cast<float>(samples);
  }
  return figure;
}

Figure SwingFigures::stretch(const SwingLog& log) const {
  Figure figure{.by_frame = std::vector<float>(log.frames)};
  std::vector<float> all;
  for (size_t frame = 0; frame < log.frames; ++frame) {
    for (const size_t column : columns_) {
      if (meter_.bones()[column].rest_length == 0) continue;
      all.push_back(100 * log.stretch[frame * width_ + column]);
      figure.by_frame[frame] = std::max(figure.by_frame[frame], all.back());
    }
  }
  if (all.empty()) return figure;
  const double rank = 0.99 * static_cast<double>(all.size() - 1);
  const auto above = all.begin() + static_cast<ptrdiff_t>(std::ceil(rank));
  std::ranges::nth_element(all, above);
  const float below = above == all.begin() ? *above : *std::max_element(all.begin(), above);
  figure.value = std::lerp(*above, below, static_cast<float>(std::ceil(rank) - rank));
  return figure;
}

Figure SwingFigures::jolts(const SwingLog& log, float least) const {
  Figure figure{.by_frame = std::vector<float>(log.frames)};
  for (size_t frame = 1; frame + 1 < log.frames; ++frame) {
    const bool is_jolted = std::ranges::any_of(columns_, [&](size_t column) {
      const size_t at = frame * width_ + column;
      return glm::length(log.places[at - width_] - 2.0f * log.places[at] + log.places[at + width_]) > least;
    });
    if (!is_jolted) continue;
    figure.by_frame[frame] = 100;
    figure.value += 100 / static_cast<float>(log.frames - 2);
  }
  return figure;
}

// `vector(place in the log, column)` may look `margin` frames either way.
template <typename Vector>
Figure SwingFigures::root_mean_square(size_t frames, size_t margin, Vector vector) const {
  Figure figure{.by_frame = std::vector<float>(frames)};
  if (columns_.empty() || frames <= 2 * margin) return figure;
  double total = 0;
  for (size_t frame = margin; frame + margin < frames; ++frame) {
    double sum = 0;
    for (const size_t column : columns_) {
      const glm::dvec3 value = vector(frame * width_ + column, column);
      sum += glm::dot(value, value) / static_cast<double>(columns_.size());
    }
    figure.by_frame[frame] = static_cast<float>(std::sqrt(sum));
    total += sum;
  }
  figure.value = static_cast<float>(std::sqrt(total / static_cast<double>(frames - 2 * margin)));
  return figure;
}

Figure SwingFigures::swing(const SwingLog& log) const {
  std::vector<glm::dvec3> means(width_, glm::dvec3(0));
  for (size_t frame = 0; frame < log.frames; ++frame) {
    for (const size_t column : columns_)
      means[column] += glm::dvec3(log.travel[frame * width_ + column]) / static_cast<double>(log.frames);
  }
  return root_mean_square(
      log.frames, 0, [&](size_t at, size_t column) { return glm::dvec3(log.travel[at]) - means[column]; });
}

Figure SwingFigures::shake(const SwingLog& log) const {
  return root_mean_square(log.frames, 2, [&](size_t at, size_t /*column*/) {
    const auto pair = [&](size_t frames) {
      return log.travel[at - frames * width_] + log.travel[at + frames * width_];
    };
    return (pair(2) - 4.0f * pair(1) + 3.0f * pair(0)) / 16.0f;
  });
}

Figure SwingFigures::distance(const SwingLog& one, const SwingLog& other) const {
  return root_mean_square(one.frames, 0,
                          [&](size_t at, size_t /*column*/) { return one.travel[at] - other.travel[at]; });
}

}  // namespace odori
