#include "player/render/gl/screen_pass.h"

#include <shaders.h>

namespace odori {

ScreenPass::ScreenPass(const char* fragment_shader) : programs_({shaders::rectangle_vert, fragment_shader}) {}

const Program& ScreenPass::use(std::initializer_list<Input> inputs, const Defines& defines) {
  const Program& program = programs_.use(defines);
  for (int unit = 0; const Input& input : inputs) program.set_texture(input.sampler, unit++, input.texture);
  glActiveTexture(GL_TEXTURE0);
  return program;
}

void ScreenPass::draw(bool blends) const {
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  gl_switch(GL_BLEND, blends);
  glBindVertexArray(no_inputs_.id());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace odori
