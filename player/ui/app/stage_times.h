#pragma once

#include <array>
#include <cmath>

#include "player/runtime/stopwatch.h"

namespace odori {

// How long each stage of the window's frame has been taking.
class StageTimes {
 public:
  enum class Stage : uint8_t { kPanels, kPose, kPicture, kDisplay };

  void begin_frame() { watch_.lap(); }
  void end(Stage stage) {
    constexpr double kShareOfLatest = 0.1;  // Steady enough to read.
    Seconds& mean = means_[static_cast<size_t>(stage)];
    const Seconds latest = watch_.lap();
    mean = mean == 0 ? latest : std::lerp(mean, latest, kShareOfLatest);
  }

  Seconds of(Stage stage) const { return means_[static_cast<size_t>(stage)]; }

 private:
  Stopwatch watch_;
  std::array<Seconds, 4> means_{};
};

}  // namespace odori
