#pragma once

#include "player/render/passes/pass_input.h"

namespace odori {

// Lays the silhouettes of dancers and props on the floor.
class GroundShadowPass {
 public:
  GroundShadowPass();

  void draw(const PassInput& input);

 private:
  ProgramVariants program_;
  GlVertexArray no_inputs_;
};

}  // namespace odori
