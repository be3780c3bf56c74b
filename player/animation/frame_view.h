#pragma once

#include <memory>
#include <vector>

#include "formats/motion.h"
#include "player/animation/pose.h"
#include "player/animation/rig.h"

namespace odori {

struct ActorView {
  std::shared_ptr<const Rig> rig;
  const Pose* pose = nullptr;  // Borrowed from the actor.
};

// All that a picture depends on.
struct FrameView {
  Camera camera;
  Light light;
  SelfShadow self_shadow;
  std::vector<ActorView> actors;
};

}  // namespace odori
