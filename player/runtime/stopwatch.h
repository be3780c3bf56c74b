#pragma once

#include <chrono>
#include <utility>

#include "formats/model/motion.h"

namespace odori {

// Runs from when it is made, or from the last lap.
class Stopwatch {
 public:
  Seconds elapsed() const { return std::chrono::duration<Seconds>(Clock::now() - start_).count(); }

  // The same, and it starts again.
  Seconds lap() {
    const Clock::time_point before = std::exchange(start_, Clock::now());
    return std::chrono::duration<Seconds>(start_ - before).count();
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
};

}  // namespace odori
