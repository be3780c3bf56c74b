// A comparison as one HTML page that needs no other file, script or network.
#pragma once

#include "base/bytes.h"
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

}  // namespace odori
