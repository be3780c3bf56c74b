#include "player/render/passes/grid_pass.h"

#include "shaders.h"

namespace odori {

GridPass::GridPass() : program_({shaders::grid_vert, shaders::grid_frag}) {}

void GridPass::draw(const PassInput& input) const {
  constexpr int kLinesEachSide = 12;
  program_.use();
  program_.set("clip_from_world", input.clip_from_world);
  program_.set("lines_each_side", kLinesEachSide);
  program_.set("spacing", 5.0f);
  glBindVertexArray(no_inputs_.id());
  glDepthMask(GL_FALSE);
  glDrawArrays(GL_LINES, 0, 4 * (2 * kLinesEachSide + 1));
  glDepthMask(GL_TRUE);
}

}  // namespace odori
