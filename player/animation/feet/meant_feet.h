// Where a dance means its feet to be, which is what tells a contact from a step.
//
// Under IK, that is at the goals. A dance that is keyed by joint angle slides on any body but its own, too
// fast for a contact to show, so that body is worked out first: it is the one whose feet stand still most.
#pragma once

#include "player/animation/feet/gait.h"

namespace odori {

// In lengths of the leg that it was meant for.
struct MeantFoot {
  FootPlace place;
  float height = 0;  // Of its lowest point.
};

// By leg, then by frame.
std::array<std::vector<MeantFoot>, 2> find_meant_feet(const Skeleton& skeleton, const Legs& legs,
                                                      const Gait& gait);

}  // namespace odori
