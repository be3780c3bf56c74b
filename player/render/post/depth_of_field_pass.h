#pragma once

#include "player/render/passes/pass_input.h"

namespace odori {

// What shaders/finish.frag needs to blur the parts that are out of focus.
struct Defocus {
  GLuint focus = 0;  // 0 while the effect is off.
  GLuint spread_focus = 0;
  GLuint bokeh = 0;
  float widest = 0;  // In picture heights.
};

class DepthOfFieldPass {
 public:
  DepthOfFieldPass();

  Defocus draw(const PassInput& input, const RenderTarget& scene, Filters& filters);

 private:
  const RenderTarget& measure(const PassInput& input, const RenderTarget& scene, float widest);

  ScratchTarget focus_;
  ScratchTarget small_focus_;
  BlurTargets spread_focus_;
  ScratchTarget small_colours_;
  ScratchTarget bokeh_;
  ScreenPass measuring_;
  ScreenPass gathering_;
};

}  // namespace odori
