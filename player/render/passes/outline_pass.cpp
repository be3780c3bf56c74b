#include "player/render/passes/outline_pass.h"

#include <algorithm>

#include <shaders.h>

#include "player/animation/camera/camera.h"
#include "player/render/passes/surface_pass.h"

namespace odori {
namespace {

// How far MMD makes an outline of size 1 stand out.
float mmd_outline_width(const GpuActor& actor, const PassInput& input) {
  constexpr float kShareOfHeight = 0.0016f;  // What the formula below comes to for the default camera.
  const Camera& camera = input.view.camera;
  if (camera.orthographic) return kShareOfHeight * visible_height(camera, input.aspect());
  const std::vector<Transform>& bones = actor.pose().model_from_bone;
  const float distance =
      glm::distance(input.eye, actor.pose().scale * bones[std::min<size_t>(1, bones.size() - 1)].translation);
  return 0.000045f * distance * (1 + 0.6f * camera.fov_degrees);
}

}  // namespace

float outline_thinning(const GpuActor& actor, const PassInput& input) {
  constexpr float kWithWholeDancerInView = 0.04f;
  return std::min(
      kWithWholeDancerInView * actor.pose().scale / std::max(mmd_outline_width(actor, input), 1e-6f), 1.0f);
}

OutlinePass::OutlinePass() : programs_({shaders::outline_vert, shaders::outline_frag}) {}

void OutlinePass::draw(const GpuActor& actor, const PassInput& input) {
  const Look& look = input.look();
  const float width = input.settings.outline_width * actor.appearance().outline_width *
                      mmd_outline_width(actor, input) * outline_thinning(actor, input);
  glEnable(GL_CULL_FACE);
  glCullFace(GL_FRONT);
  glDepthFunc(GL_LESS);  // Where vertices have no outline, the copy lies on the surface and must lose.
  for (const DrawnMaterial& drawn : actor.materials()) {
    const Shading& shading = drawn.morphed->shading;
    // Through a surface that leaves no depth, the whole of its copy would show.
    if (!drawn.material->has_edge || drawn.material->primitive != Primitive::kTriangles ||
        !drawn.has_solid_part)
      continue;
    if (shading.edge_size <= 0 || shading.edge_colour.a <= 0) continue;
    const bool is_tinted = look.tinted_outlines.on;
    const Program& program = programs_.use(Defines()
                                               .add("TINTED", is_tinted)
                                               .add("TEXTURE", is_tinted && drawn.textures->base != 0)
                                               .add("FOG", look.fog.on));
    program.set("clip_from_world", input.clip_from_world);
    program.set("eye", input.eye);
    program.set("swelling", width * shading.edge_size);
    program.set("colour", shading.edge_colour);
    program.set("surface_colour",
                glm::vec3(base_colour_of(shading, input.light)) * drawn.textures->toon_shade);
    program.set_texture("base_texture", 0, drawn.textures->base, wrapping_.id());
    set_outline_tint(program, look);
    set_fog(program, input);
    actor.draw(drawn);
  }
  glDepthFunc(GL_LEQUAL);
  glCullFace(GL_BACK);
}

}  // namespace odori
