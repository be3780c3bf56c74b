#pragma once

#include "player/render/gl/program.h"
#include "player/render/passes/pass_input.h"

namespace odori {

// The scene's depths as the light sees them.
struct ShadowMap {
  GLuint texture = 0;  // 0 when self shadow is off.
  glm::mat4 clip_from_world{1};
  float depth = 1;  // From its near plane to its far one, in units.
};

// For a program that is in use, and has shaders/self_shadow.glsl in it.
void set_shadow_map(const Program& program, const ShadowMap& map);

class ShadowPass {
 public:
  ShadowPass();

  // It leaves its own framebuffer bound. `flat` is the program of shaders/flat.vert.
  ShadowMap draw(const PassInput& input, const Program& flat) const;

 private:
  GlTexture depths_;
  GlFramebuffer framebuffer_;
};

}  // namespace odori
