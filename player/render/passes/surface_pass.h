#pragma once

#include "player/render/passes/surface_effects.h"

namespace odori {

// What MMD lights a material of a model to, before its textures.
glm::vec4 base_colour_of(const Shading& shading, const Light& light);

// Draws materials with MMD's standard shading.
class SurfacePass {
 public:
  SurfacePass();

  void draw(const Surface& surface, const PassInput& input);

 private:
  ProgramVariants programs_;
  GlSampler wrapping_;
  GlSampler clamping_;
};

}  // namespace odori
