#include "player/render/post/depth_of_field_pass.h"

#include <algorithm>
#include <cmath>

#include <shaders.h>

#include "player/animation/camera/camera.h"
#include "player/render/passes/backdrop_pass.h"

namespace odori {
namespace {

// In picture heights. As with a real lens, a close shot blurs the distance more than a wide one.
float widest_blur(const PassInput& input) {
  constexpr float kWithWholeDancerInView = 0.009f;
  Camera focused = input.view.camera;
  if (!focused.orthographic) focused.distance = input.focus_depth;
  const float closeness = std::clamp(std::sqrt(24 / visible_height(focused, input.aspect())), 0.5f, 2.0f);
  return kWithWholeDancerInView * closeness * input.look().depth_of_field.blur;
}

}  // namespace

DepthOfFieldPass::DepthOfFieldPass() : measuring_(shaders::focus_frag), gathering_(shaders::bokeh_frag) {}

const RenderTarget& DepthOfFieldPass::measure(const PassInput& input, const RenderTarget& scene,
                                              float widest) {
  const bool is_multisampled = scene.samples() > 1;
  const RenderTarget& focus = focus_.bind(scene.size());
  const Program& program =
      measuring_.use({{"depths", is_multisampled ? 0 : scene.depth_texture()}},
                     Defines().add("MULTISAMPLED", is_multisampled).add_taps(std::max(scene.samples(), 1)));
  if (is_multisampled) glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, scene.depth_texture());
  // All of the dancer stays sharp, with her arms held out.
  const float sharp = std::max(0.15f * input.focus_depth, 6.0f);
  set_rays(program, input);
  program.set("sharp_depths", glm::vec2(input.focus_depth - sharp, input.focus_depth + sharp));
  program.set("widest", widest);
  program.set("floor_height", floor_height(input));
  measuring_.draw();
  glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, 0);
  return focus;
}

Defocus DepthOfFieldPass::draw(const PassInput& input, const RenderTarget& scene, Filters& filters) {
  const float widest = widest_blur(input);
  const RenderTarget& focus = measure(input, scene, widest);
  const glm::ivec2 size = working_size(scene.size(), 360);
  const RenderTarget& small_focus = filters.shrink(focus, size, small_focus_);
  const RenderTarget& colours =
      filters.shrink(scene, size, small_colours_, {.weights = focus.colour_texture()});
  const RenderTarget& coarse =
      filters.shrink(small_focus, working_size(scene.size(), 120), spread_focus_.down);
  const RenderTarget& spread =
      filters.blur(coarse, widest / 2 * static_cast<float>(coarse.size().y), spread_focus_);

  const RenderTarget& bokeh = bokeh_.bind(size);
  gathering_
      .use({{"colours", colours.colour_texture()},
            {"focus", small_focus.colour_texture()},
            {"spread_focus", spread.colour_texture()}})
      .set("widest", glm::vec2(widest / input.aspect(), widest));
  gathering_.draw();
  return {focus.colour_texture(), spread.colour_texture(), bokeh.colour_texture(), widest};
}

}  // namespace odori
