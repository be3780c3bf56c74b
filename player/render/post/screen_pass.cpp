#include "player/render/post/screen_pass.h"

#include "shaders.h"

namespace odori {

ScreenPass::ScreenPass(const char* fragment_shader) : program_({shaders::rectangle_vert, fragment_shader}) {}

const Program& ScreenPass::use(std::initializer_list<Input> inputs) const {
  program_.use();
  for (int unit = 0; const Input& input : inputs) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindSampler(unit, 0);
    glBindTexture(GL_TEXTURE_2D, input.texture);
    program_.set(input.sampler, unit++);
  }
  glActiveTexture(GL_TEXTURE0);
  return program_;
}

void ScreenPass::draw(bool blends) const {
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  gl_switch(GL_BLEND, blends);
  glBindVertexArray(no_inputs_.id());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace odori
