// What the legs do on every frame of a dance, before any correction.
#pragma once

#include "player/animation/feet/legs.h"

namespace odori {

struct FootPlace {
  glm::vec3 heel{0};
  glm::vec3 toe{0};

  // 0 is the heel, and 1 the toe.
  glm::vec3 along(float share) const { return glm::mix(heel, toe, share); }
};

// The centre, the lower body, the thigh, the shin and the foot.
inline constexpr size_t kLegSegments = 5;

struct LegSample {
  Transform foot() const { return {turns.back(), ankle}; }

  glm::vec3 hip{0};
  glm::vec3 knee{0};
  glm::vec3 ankle{0};
  glm::vec3 root{0};                          // Where the first segment starts.
  std::array<glm::quat, kLegSegments> turns;  // In model space.
  std::optional<FootPlace> goals;             // While IK is on.
};

// By leg, then by frame.
using Gait = std::array<std::vector<LegSample>, 2>;

// Adds a frame.
void observe_gait(const Skeleton& skeleton, const Legs& legs, const Pose& pose, Gait& gait);

// From each segment's start to the next one's, at rest.
std::array<glm::vec3, kLegSegments> rest_segments(const Skeleton& skeleton, const Legs& legs, const Leg& leg);

}  // namespace odori
