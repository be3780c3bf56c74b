#include "player/render/passes/particle_pass.h"

#include <shaders.h>

namespace odori {

ParticlePass::ParticlePass() : programs_({shaders::particle_vert, shaders::particle_frag}) {}

void ParticlePass::draw(const PassInput& input) {
  constexpr std::array<float, 3> kUsualCounts{2200, 650, 600};  // By kind.
  const Particles& particles = input.look().particles;
  const Program& program = programs_.use(Defines()
                                             .add("PETALS", particles.kind == ParticleKind::kPetals)
                                             .add("SPARKLES", particles.kind == ParticleKind::kSparkles));
  program.set("clip_from_world", input.clip_from_world);
  program.set("view_from_world", input.view_from_world);
  program.set("centre", input.centre);
  program.set("seconds", input.seconds());
  program.set("size", particles.size);
  program.set("focus_depth", input.focus_depth);
  program.set("picture_height", static_cast<float>(input.picture.y));
  std::array<glm::vec4, 8> faces{};
  size_t face_count = 0;
  for (const GpuActor* actor : input.actors) {
    if (const std::optional<Face>& face = actor->face(); face && face_count < faces.size())
      faces[face_count++] = {glm::vec3(input.view_from_world * glm::vec4(face->centre, 1)), face->radius};
  }
  program.set("faces", faces);
  program.set("face_count", static_cast<int>(face_count));
  glBindVertexArray(no_inputs_.id());
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDrawArraysInstanced(
      GL_TRIANGLE_STRIP, 0, 4,
      static_cast<GLsizei>(particles.amount * kUsualCounts[static_cast<size_t>(particles.kind)]));
  blend_as_usual();
  glDepthMask(GL_TRUE);
}

}  // namespace odori
