// A comparison as one HTML page that needs no other file, script or network.
#pragma once

#include "formats/bytes.h"
#include "player/analysis/comparison.h"

namespace odori {

struct ReportPicture {
  Frame frame = 0;
  std::string caption;
  std::optional<Camera> camera;  // Else one that shows the whole dancer.
  Bytes png;
};

// The frames that are worth a picture, in order: each side's worst markers, and where the sides differ most.
// The caller draws them.
std::vector<ReportPicture> choose_pictures(const Comparison& comparison);

// `subject` names the model and its motions.
std::string write_report(const Comparison& comparison, std::string_view subject,
                         std::span<const ReportPicture> pictures);

// With as many decimals as the measure deserves.
std::string format_figure(Measure measure, float value);

// The value at the top of a plot, never zero. A moment when the machine was busy does not flatten the cost.
float plot_ceiling(const PartComparison& part, Measure measure);

// The greatest value in one of `count` equal stretches.
float peak_of(std::span<const float> values, size_t index, size_t count);

}  // namespace odori
