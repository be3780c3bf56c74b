#include "player/render/passes/occlusion_pass.h"

#include <shaders.h>

namespace odori {

OcclusionPass::OcclusionPass()
    : sampling_(shaders::occlusion_frag), blurring_(shaders::occlusion_blur_frag) {}

GLuint OcclusionPass::draw(const PassInput& input, Casters& casters) {
  const glm::ivec2 size = working_size(input.picture, 540);
  const RenderTarget& shapes = shapes_.bind(size);
  begin_drawing();
  glDisable(GL_BLEND);
  for (const GpuActor* actor : input.actors) {
    for (const DrawnMaterial& drawn : actor->materials()) {
      if (!drawn.blocks_light || drawn.morphed->shading.diffuse.a < GpuActor::kSolidAlpha) continue;
      cull_as(*drawn.material);
      casters.use(drawn, input.clip_from_world, "NORMALS");
      actor->draw(drawn);
    }
  }

  GLuint occlusion = occlusion_.down.bind(size).colour_texture();
  const Program& program =
      sampling_.use({{"depths", shapes.depth_texture()}, {"normals", shapes.colour_texture()}});
  set_rays(program, input);
  program.set("radius", input.look().occlusion.radius);
  sampling_.draw();
  for (const auto& [into, way] :
       {std::pair(&occlusion_.across, glm::vec2(1, 0)), {&occlusion_.down, {0, 1}}}) {
    const GLuint source = std::exchange(occlusion, into->bind(size).colour_texture());
    blurring_.use({{"source", source}}).set("stride", way / glm::vec2(size));
    blurring_.draw();
  }
  return occlusion;
}

}  // namespace odori
