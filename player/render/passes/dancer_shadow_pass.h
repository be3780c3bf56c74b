#pragma once

#include "player/render/passes/casters.h"

namespace odori {

// Draws dancers and props as the light sees them. The maps' texels keep their size and their place in the
// world, whatever the camera and the dancers do, so the edges of shadows never crawl.
class DancerShadowPass {
 public:
  DancerShadowPass();

  DancerShadows draw(const PassInput& input, Casters& casters, Filters& filters);

 private:
  const RenderTarget& soften(const RenderTarget& sharp, float deviation, Filters& filters);

  ScratchTarget depths_{{ColourStorage::kNoColour, true}};
  ScratchTarget drawn_silhouettes_;
  ScratchTarget sharp_silhouettes_;
  BlurTargets blurred_silhouettes_;
  ScratchTarget soft_silhouettes_;
  ScreenPass penumbra_;
};

}  // namespace odori
