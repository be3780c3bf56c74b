#pragma once

#include <span>
#include <vector>

#include "base/transform.h"

namespace odori {

// Tells when a world has come as near to rest as it ever will. Bullet's joints and contacts never quite
// agree, so hair on a still model trembles for ever unless the world is stopped.
class RestWatch {
 public:
  explicit RestWatch(size_t bones) : sums_(bones), means_(bones), starts_(bones) {}

  // Something from outside has moved.
  void disturb();

  // Takes the model-space transforms of the simulated bones after a step.
  void observe(std::span<const Transform> bones);

  // Per second. After one quiet period, this takes out what swing is left, so that nothing stops off centre.
  float damping() const { return quiet_periods_ > 0 ? 20 : 0; }
  bool is_at_rest() const { return quiet_periods_ >= 2; }

 private:
  // By bone: places added up over this period, their mean over the last, and where this one began.
  std::vector<glm::vec3> sums_;
  std::vector<glm::vec3> means_;
  std::vector<glm::vec3> starts_;
  int steps_ = 0;
  bool strayed_ = false;
  int quiet_periods_ = 0;
};

}  // namespace odori
