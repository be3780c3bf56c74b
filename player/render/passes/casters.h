#pragma once

#include "player/render/passes/pass_input.h"

namespace odori {

// Draws the bare shapes of materials, less the holes that their textures cut. See shaders/caster.frag.
class Casters {
 public:
  Casters();

  // `output` is one of the shader's defines, or null for depth alone. It returns the program for other
  // uniforms to be set, and leaves the drawing to the caller.
  const Program& use(const DrawnMaterial& drawn, const glm::mat4& clip_from_world, const char* output);

 private:
  ProgramVariants programs_;
  GlSampler wrapping_;
};

// Switches culling as the material asks. It leaves back faces as the ones to be culled.
inline void cull_as(const Material& material) {
  gl_switch(GL_CULL_FACE, !material.two_sided && !material.mtoon.shows_backs_only &&
                              material.primitive == Primitive::kTriangles);
}

// A rotation from the world into axes in which the light travels along +Z.
glm::mat4 light_axes(const glm::vec3& direction);

// From OpenGL's clip space to a texture's.
glm::mat4 texture_from_clip();

}  // namespace odori
