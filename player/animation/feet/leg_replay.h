#pragma once

#include "player/animation/feet/gait.h"

namespace odori {

// The leg solve on a copy of one leg alone, which is quick enough to try many corrections.
class LegReplay {
 public:
  LegReplay(const Skeleton& skeleton, const Leg& leg);

  // Its hip, knee, ankle and foot, once corrected.
  LegSample corrected(LegSample sample, const glm::vec3& foot_shift, float turn, float hip_shift);

 private:
  LegReplay(const Model& model, const Leg& leg);

  Skeleton skeleton_;
  Leg leg_;
  Pose pose_;
};

}  // namespace odori
