#pragma once

#include "player/render/look_textures.h"
#include "player/render/post/depth_of_field_pass.h"

namespace odori {

// Applies the effects that work on the whole picture: depth of field, soft focus, glow, grading, the LUT, the
// vignette and dither, in that order.
class FinishPass {
 public:
  FinishPass();

  // `glow` is 0 if nothing glows.
  static bool is_needed(const Look& look, GLuint glow);

  // The scene must be resolved.
  const RenderTarget& draw(const PassInput& input, const RenderTarget& scene, GLuint glow,
                           const LookTextures& textures, Filters& filters, ScratchTarget& into);

 private:
  GLuint blur_squares(const RenderTarget& scene, const SoftFocus& soft_focus, Filters& filters);

  DepthOfFieldPass depth_of_field_;
  BlurTargets squares_;
  ScreenPass pass_;
};

}  // namespace odori
