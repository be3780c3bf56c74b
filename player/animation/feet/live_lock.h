// Pins one toe as things happen, with no knowledge of what comes next. It enters and leaves by
// inertialization (Bollo, "High-performance animation transitions in Gears of War", 2018): the jump in place
// and speed is added back, and fades like a critically damped spring.
#pragma once

#include <optional>

#include "formats/model/motion.h"

namespace odori {

class LiveLock {
 public:
  // Returns where the toe is to be. `spot` is where it would be pinned now, if it may stand.
  glm::vec3 follow(const glm::vec3& animated, const std::optional<glm::vec3>& spot, float leg_length,
                   Seconds elapsed);

  bool is_pinned() const { return pin_.has_value(); }
  bool is_easing() const { return offset_ != glm::vec3(0) || until_ready_ > 0; }

 private:
  void fade(float seconds, float leg_length);

  std::optional<glm::vec3> previous_;
  std::optional<glm::vec3> pin_;
  glm::vec3 offset_{0};
  glm::vec3 offset_velocity_{0};
  Seconds until_ready_ = 0;
};

}  // namespace odori
