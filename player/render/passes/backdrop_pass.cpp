#include "player/render/passes/backdrop_pass.h"

#include <shaders.h>

#include "player/animation/camera/camera.h"

namespace odori {
namespace {

float pixel_angle(const PassInput& input) {
  return input.view.camera.fov_degrees * kDegree / static_cast<float>(input.picture.y);
}

}  // namespace

bool has_own_backdrop(const RenderSettings& settings) {
  return settings.background.a > 0 && (settings.look.studio.on || settings.look.picture.is_shown());
}

BackdropPass::BackdropPass() : studio_(shaders::studio_frag), pass_(shaders::backdrop_frag) {
  glSamplerParameteri(panorama_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glSamplerParameteri(panorama_.id(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glSamplerParameteri(flat_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glSamplerParameteri(flat_.id(), axis, GL_CLAMP_TO_EDGE);
}

bool BackdropPass::is_needed(const PassInput& input) {
  return has_own_backdrop(input.settings) || input.reflection != 0 || input.look().fog.on;
}

GLuint BackdropPass::draw_studio(const PassInput& input) {
  constexpr float kLeastDomeRadius = 65;
  const Look& look = input.look();
  const StudioStyle style = look.studio.style;
  // Only stars have any fine detail.
  const RenderTarget& target = drawn_studio_.bind(
      style == StudioStyle::kStars ? input.picture
                                   : working_size(input.picture, style == StudioStyle::kClouds ? 360 : 240));
  const Program& program = studio_.use({}, Defines()
                                               .add("BOKEH", style == StudioStyle::kBokeh)
                                               .add("SPOTLIGHTS", style == StudioStyle::kSpotlights)
                                               .add("STARS", style == StudioStyle::kStars)
                                               .add("CLOUDS", style == StudioStyle::kClouds)
                                               .add("FOG", look.fog.on));
  set_rays(program, input);
  set_fog(program, input);
  program.set("sky_colour", look.studio.sky);
  program.set("horizon_colour", look.studio.horizon);
  program.set("floor_colour", look.studio.floor);
  const glm::vec3 centre(input.centre.x, floor_height(input), input.centre.z);
  program.set("centre", centre);
  // It grows, if it has to, to keep the eye inside.
  program.set("dome_radius", std::max(kLeastDomeRadius, 1.2f * glm::distance(input.eye, centre)));
  program.set("seconds", input.seconds());
  // A pixel spans nearly twice as much of the dome as of the view.
  program.set("pixel_angle", 1.7f * pixel_angle(input));
  program.set("shine", look.mirror.on ? look.mirror.strength : 0);
  program.set("dither", look.dither.on ? 1.0f : 0);
  studio_.draw();
  return target.colour_texture();
}

void BackdropPass::draw(const PassInput& input, const LookTextures& textures, const RenderTarget& target) {
  const Look& look = input.look();
  const bool has_picture = has_own_backdrop(input.settings) && textures.picture() != 0;
  const GLuint studio =
      has_own_backdrop(input.settings) && !has_picture && look.studio.on ? draw_studio(input) : 0;
  target.bind_resolved();
  const Program& program = pass_.use({{"reflection", input.reflection}, {"studio", studio}},
                                     Defines()
                                         .add("PICTURE", has_picture)
                                         .add("PANORAMA", has_picture && look.picture.is_panorama)
                                         .add("STUDIO", studio != 0)
                                         .add("MIRROR", input.reflection != 0)
                                         .add("FOG", look.fog.on && studio == 0));
  set_rays(program, input);
  set_fog(program, input);
  program.set("background", premultiplied(input.settings.background));
  program.set("pixel_angle", pixel_angle(input));
  program.set("floor_height", floor_height(input));
  program.set("mirror_strength", look.mirror.strength);
  program.set("dither", look.dither.on ? 1.0f : 0);

  // It fills the picture, and loses what is over on two sides.
  const float wider = textures.picture_size().x / textures.picture_size().y / input.aspect();
  program.set("picture_share", glm::min(glm::vec2(1 / wider, wider), 1.0f));
  program.set("panorama_turn", look.picture.turn_degrees / 360);
  program.set_texture("picture", 2, textures.picture(), (look.picture.is_panorama ? panorama_ : flat_).id());
  glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
  pass_.draw(true);
  blend_as_usual();
}

}  // namespace odori
