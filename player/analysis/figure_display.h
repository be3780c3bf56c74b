// How a comparison's figures are shown, in a table or a plot, wherever that is.
#pragma once

#include "player/analysis/comparison.h"

namespace odori {

// With as many decimals as the measure deserves.
std::string format_figure(Measure measure, float value);

// The value at the top of a plot, never zero. A moment when the machine was busy does not flatten the cost.
float plot_ceiling(const PartComparison& part, Measure measure);

// The greatest value in one of `count` equal stretches.
float peak_of(std::span<const float> values, size_t index, size_t count);

}  // namespace odori
