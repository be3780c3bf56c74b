#pragma once

#include "player/render/passes/model_pass.h"

namespace odori {

// Draws the models again, upside down under the floor. Unlike a reflection that is traced through the
// picture, this also shows what is out of frame.
class MirrorPass {
 public:
  MirrorPass();

  // Returns a texture that lines up with the picture, or 0 if the eye is under the floor.
  GLuint draw(const PassInput& input, ModelPass& models, Filters& filters);

 private:
  ScratchTarget drawn_{kColourAndDepth};
  BlurTargets blurred_;
  ScreenPass fading_;
};

}  // namespace odori
