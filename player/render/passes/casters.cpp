#include "player/render/passes/casters.h"

#include <glm/ext/matrix_transform.hpp>
#include <shaders.h>

namespace odori {

Casters::Casters() : programs_({shaders::caster_vert, shaders::caster_frag}) {
  // A smaller level would thin strands of hair away.
  glSamplerParameteri(wrapping_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

const Program& Casters::use(const DrawnMaterial& drawn, const glm::mat4& clip_from_world,
                            const char* output) {
  const bool is_mtoon = drawn.material->shading_model == ShadingModel::kMToon;
  const float least_alpha = 0.5f / drawn.morphed->shading.diffuse.a;
  const Program& program = programs_.use(
      Defines().add(output, output != nullptr).add("CUT_OUT", drawn.textures->least_alpha < least_alpha));
  program.set("clip_from_world", clip_from_world);
  program.set("least_alpha", least_alpha);
  program.set("uv_transform", is_mtoon ? drawn.morphed->mtoon[MToon::kUvTransform] : glm::vec4(1, 1, 0, 0));
  program.set_texture("base_texture", 0,
                      is_mtoon ? drawn.textures->mtoon[MToon::kBaseMap] : drawn.textures->base,
                      wrapping_.id());
  return program;
}

glm::mat4 light_axes(const glm::vec3& direction) {
  return glm::lookAtLH(glm::vec3(0), direction, std::abs(direction.y) > 0.99f ? kAxisZ : kAxisY);
}

glm::mat4 texture_from_clip() {
  return glm::scale(glm::translate(glm::mat4(1), glm::vec3(0.5f)), glm::vec3(0.5f));
}

}  // namespace odori
