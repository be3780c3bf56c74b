#pragma once

#include <chrono>
#include <utility>

#include "player/scene/scene.h"

namespace odori {

class Stopwatch {
 public:
  // Since it was made, or since the last lap.
  Seconds lap() {
    const Clock::time_point before = std::exchange(start_, Clock::now());
    return std::chrono::duration<Seconds>(start_ - before).count();
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
};

// There must be at least one.
double median_of(std::vector<double> values);

// Medians over the frames, but for `settling`.
struct FrameTimes {
  Seconds settling = 0;   // Getting to the first frame.
  Seconds animation = 0;  // Keys, morphs, bones and IK, with the morphs of the mesh but not its skinning.
  Seconds physics = 0;    // The solvers' own steps.
  Seconds total = 0;
};

// Poses the scene at each step from the first frame to the last, and for at least a second. The scene should
// have one thread.
FrameTimes time_frames(Scene& scene, Frame first, Frame last);

}  // namespace odori
