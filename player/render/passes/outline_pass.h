#pragma once

#include "player/render/passes/pass_input.h"

namespace odori {

// An outline is a share of the picture's height, so it would grow heavy on a dancer who is small in the
// picture, as in a vertical one. This is what it is multiplied by to keep its weight against her body.
float outline_thinning(const GpuActor& actor, const PassInput& input);

// Draws the back faces of a swollen copy of a mesh.
class OutlinePass {
 public:
  OutlinePass();

  void draw(const GpuActor& actor, const PassInput& input);

 private:
  ProgramVariants programs_;
  GlSampler wrapping_;
};

}  // namespace odori
