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
  constexpr glm::vec3 kRed{1, 0.05f, 0.05f};
  draw_lines(input.view.crossings, kRed, input);
  glDisable(GL_DEPTH_TEST);
  draw_lines(input.view.trails, input.view.colour, input);
  glEnable(GL_DEPTH_TEST);
}

void TrailPass::draw_lines(std::span<const glm::vec4> points, const glm::vec3& colour,
                           const PassInput& input) const {
  if (points.size() < 2) return;
  glBindBuffer(GL_ARRAY_BUFFER, points_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(points.size_bytes()), points.data(), GL_STREAM_DRAW);
  program_.use();
  program_.set("clip_from_world", input.clip_from_world);
  program_.set("eye", input.eye);
  program_.set("aspect", input.aspect());
  program_.set("colour", colour);
  glBindVertexArray(inputs_.id());
  glDisable(GL_CULL_FACE);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(points.size() - 1));
}

}  // namespace odori
