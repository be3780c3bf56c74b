#pragma once

#include "player/render/passes/surface_effects.h"

namespace odori {

// Draws the materials of imported models, each with its own outline.
class MToonPass {
 public:
  MToonPass();

  void draw(const Surface& surface, const PassInput& input);

 private:
  const Program& use(const Surface& surface, const PassInput& input, const Defines& defines);
  void draw_outline(const Surface& surface, const PassInput& input);

  ProgramVariants programs_;
  std::array<GlSampler, 18> samplers_;  // For each wrap along U and along V, smooth and pixelated.
};

}  // namespace odori
