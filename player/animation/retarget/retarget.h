#pragma once

#include "formats/model/motion.h"
#include "player/animation/humanoid.h"
#include "player/animation/skeleton.h"

namespace odori {

// Turns a motion that needs_retargeting() into an ordinary one for this model. Its bone tracks have the
// standard names, which stand for the bones of `body`. It keys the legs' own joints and switches their IK
// off, but keys the foot goals too.
Motion retarget(const Motion& motion, const Model& model, const Skeleton& skeleton, const Humanoid& body);

// The names of those tracks, with their bones.
NameMap retargeted_names(const Humanoid& body);

}  // namespace odori
