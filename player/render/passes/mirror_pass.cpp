#include "player/render/passes/mirror_pass.h"

#include <glm/gtc/matrix_access.hpp>
#include <glm/matrix.hpp>
#include <shaders.h>

#include "player/animation/camera/camera.h"

namespace odori {
namespace {

// Its near plane is the floor, which cuts off all that is below (Lengyel 2005).
PassInput mirrored(PassInput input, float height) {
  // The cut is a little above the floor, to leave that out. The picture is raised as much, to meet the feet.
  constexpr float kAboveFloor = 0.12f;
  glm::mat4 reflect(1);
  reflect[1].y = -1;
  reflect[3].y = 2 * height + kAboveFloor;
  input.view_from_world *= reflect;
  input.clip_from_world *= reflect;
  input.eye = reflect * glm::vec4(input.eye, 1);
  input.dancer_shadows.on_ground = {};

  // No point in view may rise so steeply from the floor that it passes the far plane.
  const Camera& camera = input.view.camera;
  const glm::mat4 projection = projection_matrix(camera, input.aspect());
  const float steepest =
      camera.orthographic ? 1000 : glm::length(glm::vec3(1 / projection[0].x, 1 / projection[1].y, 1));
  const glm::vec4 depth =
      glm::vec4(0, 1, 0, -height - kAboveFloor) * (2 / steepest) - glm::row(input.clip_from_world, 3);
  input.clip_from_world = glm::row(input.clip_from_world, 2, depth);
  return input;
}

}  // namespace

MirrorPass::MirrorPass() : fading_(shaders::reflection_frag) {}

GLuint MirrorPass::draw(const PassInput& input, ModelPass& models, Filters& filters) {
  const MirrorFloor& mirror = input.look().mirror;
  if (input.eye.y <= mirror.height) return 0;
  const PassInput below = mirrored(input, mirror.height);
  const glm::ivec2 size = working_size(input.picture, 540);
  const RenderTarget& drawn = drawn_.bind(size);
  begin_drawing();
  glFrontFace(GL_CCW);
  models.draw(below);

  const RenderTarget& faded = blurred_.down.bind(size);
  const Program& program =
      fading_.use({{"colours", drawn.colour_texture()}, {"depths", drawn.depth_texture()}});
  program.set("world_from_clip", glm::inverse(below.clip_from_world));
  program.set("mirror_height", mirror.height);
  program.set("halving", glm::mix(24.0f, 6.0f, mirror.blur));
  fading_.draw();
  return filters.blur(faded, (0.0012f + 0.007f * mirror.blur) * static_cast<float>(size.y), blurred_)
      .colour_texture();
}

}  // namespace odori
