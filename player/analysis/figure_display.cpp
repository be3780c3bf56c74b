#include "player/analysis/figure_display.h"

#include <algorithm>

#include <fmt/format.h>

namespace odori {

std::string format_figure(Measure measure, float value) {
  return fmt::format("{:.{}f}", value, kMeasures[static_cast<size_t>(measure)].decimals);
}

float peak_of(std::span<const float> values, size_t index, size_t count) {
  const size_t start = index * values.size() / count;
  return std::ranges::max(
      values.subspan(start, std::max<size_t>((index + 1) * values.size() / count - start, 1)));
}

float plot_ceiling(const PartComparison& part, Measure measure) {
  float top = 1e-4f;
  for (size_t side = 0; side < 2; ++side) {
    const Figure& figure = part.figure(side, measure);
    const float greatest = std::ranges::max(figure.by_frame);
    top = std::max(top, measure == Measure::kCost ? std::min(greatest, 3 * figure.value) : greatest);
  }
  return top;
}

}  // namespace odori
