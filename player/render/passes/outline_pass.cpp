#include "player/render/passes/outline_pass.h"

#include "player/animation/camera/camera.h"

namespace odori {
namespace {

// How far an outline of size 1 stands out: a nearly constant share of the picture, whatever its resolution.
float outline_width(const GpuActor& actor, const Camera& camera, float aspect, const glm::vec3& eye) {
  constexpr float kShareOfHeight = 0.0016f;  // What the formula below comes to for the default camera.
  if (camera.orthographic) return kShareOfHeight * visible_height(camera, aspect);
  const std::vector<Transform>& bones = actor.pose->model_from_bone;
  const float distance =
      glm::distance(eye, actor.pose->scale * bones[std::min<size_t>(1, bones.size() - 1)].translation);
  return 0.000045f * distance * (1 + 0.6f * camera.fov_degrees);
}

}  // namespace

void draw_outlines(const PassInput& input, const Program& flat) {
  flat.use();
  flat.set("clip_from_world", input.clip_from_world);
  glEnable(GL_CULL_FACE);
  glCullFace(GL_FRONT);
  glDepthFunc(GL_LESS);  // Where vertices have no outline, the copy lies on the surface and must lose.
  for (const GpuActor* actor : input.actors) {
    const float width =
        input.settings.outline_width * outline_width(*actor, input.view.camera, input.aspect, input.eye);
    actor->for_each_material([&](MaterialIndex index, const Material& material, const Shading& shading) {
      if (!material.has_edge || material.primitive != Primitive::kTriangles) return;
      if (shading.edge_size <= 0 || shading.edge_colour.a <= 0) return;
      flat.set("swelling", width * shading.edge_size);
      flat.set("colour", shading.edge_colour);
      actor->mesh.draw(index);
    });
  }
  glDepthFunc(GL_LEQUAL);
  glCullFace(GL_BACK);
}

}  // namespace odori
