#include "player/editor/sound_sync.h"

#include <algorithm>

namespace odori {

Seconds step_towards_sound(Seconds steady, Seconds behind) {
  constexpr Seconds kFurthestAdrift = 0.25;
  constexpr Seconds kEasingTime = 0.75;
  constexpr double kMostChangeOfPace = 0.06;  // Less than an eye notices, and more than any device is off by.
  const Seconds error = behind - steady;
  if (std::abs(error) > kFurthestAdrift) return std::max(behind, 0.0);
  const Seconds easing = error * std::min(steady / kEasingTime, 1.0);
  return steady + std::clamp(easing, -kMostChangeOfPace * steady, kMostChangeOfPace * steady);
}

}  // namespace odori
