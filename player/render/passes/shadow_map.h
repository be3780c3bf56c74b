#pragma once

#include <glm/mat4x4.hpp>

#include "player/animation/bounds.h"
#include "player/render/gl/gl_object.h"

namespace odori {

// The box, square across the light, that the shadow map covers.
struct ShadowVolume {
  glm::mat4 clip_from_world{1};
  float depth = 1;  // In units.
};

// Covers `focus`, and reaches towards the light far enough for anything in `casters`. It moves and grows in
// whole texels and coarse steps, so that the edges of shadows do not crawl while the dancer moves.
ShadowVolume fit_shadow_volume(const Box& focus, const Box& casters, const glm::vec3& light_direction);

class ShadowMap {
 public:
  static constexpr int kSide = 2048;

  ShadowMap();

  // Binds it for drawing, and clears it.
  void begin() const;

  GLuint texture() const { return depths_.id(); }

 private:
  GlTexture depths_;
  GlFramebuffer framebuffer_;
};

}  // namespace odori
