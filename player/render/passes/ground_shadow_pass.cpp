#include "player/render/passes/ground_shadow_pass.h"

namespace odori {

void draw_ground_shadows(const PassInput& input, const Program& flat) {
  constexpr float kLift = 0.1f;
  const glm::vec3 ray = input.light.direction;
  if (ray.y > -1e-3f) return;
  glm::mat4 flatten(1);
  flatten[1] = {-ray.x / ray.y, 0, -ray.z / ray.y, 0};
  flatten[3].y = kLift;

  flat.use();
  flat.set("clip_from_world", input.clip_from_world * flatten);
  flat.set("swelling", 0.0f);
  flat.set("colour", glm::vec4(0.05f, 0.05f, 0.12f, 0.25f));
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  glEnable(GL_STENCIL_TEST);  // So that overlaps darken once.
  glStencilFunc(GL_EQUAL, 0, 0xFF);
  glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
  for (const GpuActor* actor : input.actors) {
    if (actor->is_backdrop) continue;
    actor->for_each_material([&](MaterialIndex index, const Material& material, const Shading& /*shading*/) {
      if (material.casts_ground_shadow) actor->mesh.draw(index);
    });
  }
  glDisable(GL_STENCIL_TEST);
  glDepthMask(GL_TRUE);
}

}  // namespace odori
