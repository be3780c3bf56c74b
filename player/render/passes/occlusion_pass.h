#pragma once

#include "player/render/passes/casters.h"

namespace odori {

// Works out how much of the sky each visible point is hidden from, before the surfaces are drawn.
class OcclusionPass {
 public:
  OcclusionPass();

  // Returns the texture that shaders/surface_effects.glsl reads.
  GLuint draw(const PassInput& input, Casters& casters);

 private:
  ScratchTarget shapes_{kColourAndDepth};
  BlurTargets occlusion_{ColourStorage::kHalfFloats};
  ScreenPass sampling_;
  ScreenPass blurring_;
};

}  // namespace odori
