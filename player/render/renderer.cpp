#include "player/render/renderer.h"

#include <algorithm>

namespace odori {
namespace {

bool shows_screen(const GpuActor* actor) {
  return std::ranges::any_of(actor->materials(),
                             [](const DrawnMaterial& drawn) { return drawn.textures->is_screen; });
}

}  // namespace

// The target must be bound.
void Renderer::draw_scene(const PassInput& input, const RenderTarget& target) {
  const bool has_backdrop = BackdropPass::is_needed(input);
  begin_drawing(has_backdrop ? glm::vec4(0) : premultiplied(input.settings.background));
  if (input.settings.grid && !input.has_stage && !input.look().studio.on && !input.look().picture.is_shown())
    grid_.draw(input);
  models_.draw(input);
  if (input.look().particles.on) particles_.draw(input);
  trails_.draw(input);
  target.resolve();
  if (has_backdrop) backdrop_.draw(input, look_textures_, target);
}

// MMD shows the last frame on a screen. This frame is drawn twice instead, so that it does not matter what
// came before.
GLuint Renderer::draw_screen(const PassInput& input) {
  const RenderTarget& screen = screen_.bind(working_size(input.picture, 720));
  draw_scene(input, screen);
  bind_texture(0, screen.colour_texture(), 0);
  glGenerateMipmap(GL_TEXTURE_2D);
  return screen.colour_texture();
}

const RenderTarget& Renderer::draw(const FrameView& view, const RenderSettings& chosen, Pane& pane) {
  RenderSettings settings = chosen;
  drive_look(view.effects, view.frame, settings.look);
  const Look& look = settings.look;
  look_textures_.follow(chosen.look);
  pane.scene.bind();
  PassInput input(view, settings, actors_.show(view, settings.dual_quaternions), pane.scene.size());
  input.dancer_shadows = dancer_shadows_.draw(input, casters_, filters_);
  input.stage_shadows = stage_shadows_.draw(input, casters_, filters_);
  if (std::ranges::any_of(input.actors, shows_screen)) input.screen = draw_screen(input);
  if (look.mirror.on) input.reflection = mirror_.draw(input, models_, filters_);
  if (look.occlusion.on) input.occlusion = occlusion_.draw(input, casters_);
  const GLuint glow = look.glow.on ? glow_.draw(input, models_, filters_) : 0;

  pane.scene.bind();
  draw_scene(input, pane.scene);
  return FinishPass::is_needed(look, glow)
             ? finish_.draw(input, pane.scene, glow, look_textures_, filters_, pane.finished)
             : pane.scene;
}

}  // namespace odori
