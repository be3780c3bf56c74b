#include "player/render/post/finish_pass.h"

#include <cmath>

#include <shaders.h>

namespace odori {

FinishPass::FinishPass() : pass_(shaders::finish_frag) {}

bool FinishPass::is_needed(const Look& look, GLuint glow) {
  return glow != 0 || look.depth_of_field.on || look.soft_focus.on || look.grading.on ||
         look.lut.is_shown() || look.vignette.on;
}

GLuint FinishPass::blur_squares(const RenderTarget& scene, const SoftFocus& soft_focus, Filters& filters) {
  constexpr float kDeviation = 0.007f;  // In picture heights.
  const RenderTarget& small =
      filters.shrink(scene, working_size(scene.size(), 180), squares_.down, {.squares = true});
  return filters.blur(small, kDeviation * soft_focus.width * static_cast<float>(small.size().y), squares_)
      .colour_texture();
}

const RenderTarget& FinishPass::draw(const PassInput& input, const RenderTarget& scene, GLuint glow,
                                     const LookTextures& textures, Filters& filters, ScratchTarget& into) {
  constexpr int kLutUnit = 6;
  const Look& look = input.look();
  const Defocus defocus = look.depth_of_field.on ? depth_of_field_.draw(input, scene, filters) : Defocus{};
  const GLuint squares = look.soft_focus.on ? blur_squares(scene, look.soft_focus, filters) : 0;

  const RenderTarget& target = into.bind(scene.size());
  const Program& program = pass_.use({{"scene", scene.colour_texture()},
                                      {"focus", defocus.focus},
                                      {"spread_focus", defocus.spread_focus},
                                      {"bokeh", defocus.bokeh},
                                      {"blurred_squares", squares},
                                      {"glow", glow}},
                                     Defines()
                                         .add("DEPTH_OF_FIELD", defocus.focus != 0)
                                         .add("SOFT_FOCUS", squares != 0)
                                         .add("GLOW", glow != 0)
                                         .add("GRADING", look.grading.on)
                                         .add("LUT", look.lut.on && textures.lut() != 0));
  program.set("widest_blur", defocus.widest);
  program.set("soft_focus", 0.7f * look.soft_focus.strength);
  program.set("deepens", look.soft_focus.deepens);
  // A stop doubles the light, which a screen shows with a gamma of 2.2.
  program.set("gains", look.grading.tint * std::exp2(look.grading.exposure / 2.2f));
  program.set("contrast", look.grading.contrast);
  program.set("saturation", look.grading.saturation);
  program.set_texture("lut", kLutUnit, 0);
  glBindTexture(GL_TEXTURE_3D, textures.lut());
  program.set("lut_lower", textures.lut_domain().lower);
  program.set("lut_upper", textures.lut_domain().upper);
  program.set("lut_strength", look.lut.strength);
  program.set("vignette", look.vignette.on ? look.vignette.strength : 0);
  program.set("dither", look.dither.on ? 1.0f : 0);
  pass_.draw();
  return target;
}

}  // namespace odori
