#pragma once

#include "player/render/passes/pass_input.h"

namespace odori {

// Draws snow, petals or sparkles around the dance floor. They have no state: see shaders/particle.vert.
class ParticlePass {
 public:
  ParticlePass();

  void draw(const PassInput& input);

 private:
  ProgramVariants programs_;
  GlVertexArray no_inputs_;
};

}  // namespace odori
