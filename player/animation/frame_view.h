#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "formats/model/motion.h"
#include "player/animation/pose.h"
#include "player/animation/prepared_model.h"
#include "player/look/appearance.h"
#include "player/look/mme_effects.h"

namespace odori {

struct ActorView {
  std::shared_ptr<const PreparedModel> prepared;
  const Pose* pose = nullptr;  // Borrowed from the actor.
  bool is_carried = false;     // On another's bone. It is then lit and shadowed as a dancer is.
  Appearance appearance;
};

// All that a picture depends on.
struct FrameView {
  Camera camera;
  Light light;
  SelfShadow self_shadow;
  std::vector<ActorView> actors;
  std::vector<EffectState> effects;
  Frame frame = 0;  // For textures that move, lights that blink and particles.

  // Places with their opacities. A line joins each to the next, unless either has none.
  std::vector<glm::vec4> trails;
  // In the same form: the lines along which cloth goes through something.
  std::vector<glm::vec4> crossings;
  // These tell it from the other side of a comparison.
  std::string_view title;
  glm::vec3 colour{0};
};

}  // namespace odori
