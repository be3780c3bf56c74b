#include "player/render/passes/trail_pass.h"

#include <shaders.h>

namespace odori {

TrailPass::TrailPass() : program_({shaders::trail_vert, shaders::trail_frag}) {
  glBindVertexArray(inputs_.id());
  glBindBuffer(GL_ARRAY_BUFFER, points_.id());
  for (const GLuint end : {0, 1}) {
    glEnableVertexAttribArray(end);
    glVertexAttribPointer(end, 4, GL_FLOAT, GL_FALSE, sizeof(glm::vec4), gl_offset(end * sizeof(glm::vec4)));
    glVertexAttribDivisor(end, 1);
  }
  glBindVertexArray(0);
}

void TrailPass::draw(const PassInput& input) const {
  const FrameView& view = input.view;
  if (view.trails.size() < 2) return;
  glBindBuffer(GL_ARRAY_BUFFER, points_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(view.trails).size_bytes()),
               view.trails.data(), GL_STREAM_DRAW);
  program_.use();
  program_.set("clip_from_world", input.clip_from_world);
  program_.set("aspect", input.aspect);
  program_.set("colour", view.colour);
  glBindVertexArray(inputs_.id());
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count_of(view.trails) - 1);
  glEnable(GL_DEPTH_TEST);
}

}  // namespace odori
