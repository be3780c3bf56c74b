#include "physics/bullet/rest.h"

#include <utility>

namespace odori {

void RestWatch::disturb() { steps_ = quiet_periods_ = 0; }

// Trembling averages out over a period, while a slow swing moves the mean and a quick one strays.
void RestWatch::observe(std::span<const Transform> bones) {
  constexpr int kPeriod = 24;
  constexpr float kMostStray = 0.2f;
  constexpr float kMostDrift = 0.02f;
  const bool begins = steps_++ % kPeriod == 0;
  if (begins) strayed_ = steps_ == 1;
  for (size_t bone = 0; bone < bones.size(); ++bone) {
    const glm::vec3 place = bones[bone] * -kAxisY;  // So that turning counts too.
    if (begins) {
      starts_[bone] = place;
      sums_[bone] = glm::vec3(0);
    }
    sums_[bone] += place - starts_[bone];
    strayed_ = strayed_ || glm::distance(place, starts_[bone]) > kMostStray;
  }
  if (steps_ % kPeriod != 0) return;
  bool is_quiet = !strayed_;
  for (size_t bone = 0; bone < bones.size(); ++bone) {
    const glm::vec3 mean = starts_[bone] + sums_[bone] / float{kPeriod};
    if (glm::distance(std::exchange(means_[bone], mean), mean) > kMostDrift) is_quiet = false;
  }
  quiet_periods_ = is_quiet || quiet_periods_ > 0 ? quiet_periods_ + 1 : 0;
}

}  // namespace odori
