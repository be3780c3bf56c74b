#pragma once

#include "player/animation/feet/foot_plan.h"

namespace odori {

// Near a straight leg, a small correction throws the knee far. Wherever a knee's place or bend would
// accelerate more than it does anywhere in the dance itself, this nudges the hips and any lifted foot until
// it does not, as far as that can be done. Returns the gait as corrected.
Gait calm_knees(const Skeleton& skeleton, const Gait& gait, FootPlan& plan);

}  // namespace odori
