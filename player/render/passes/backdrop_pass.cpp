#include "player/render/passes/backdrop_pass.h"

#include <shaders.h>

#include "player/animation/camera/camera.h"

namespace odori {

bool has_own_backdrop(const RenderSettings& settings) {
  return settings.background.a > 0 && (settings.look.studio.on || settings.look.picture.is_shown());
}

BackdropPass::BackdropPass() : pass_(shaders::backdrop_frag) {
  glSamplerParameteri(panorama_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glSamplerParameteri(panorama_.id(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glSamplerParameteri(flat_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glSamplerParameteri(flat_.id(), axis, GL_CLAMP_TO_EDGE);
}

bool BackdropPass::is_needed(const PassInput& input) {
  return has_own_backdrop(input.settings) || input.reflection != 0 || input.look().fog.on;
}

void BackdropPass::draw(const PassInput& input, const LookTextures& textures) {
  constexpr float kLeastDomeRadius = 65;
  const Look& look = input.look();
  const bool has_picture = has_own_backdrop(input.settings) && textures.picture() != 0;
  const bool has_studio = has_own_backdrop(input.settings) && !has_picture && look.studio.on;
  const Program& program =
      pass_.use({{"reflection", input.reflection}},
                Defines()
                    .add("PICTURE", has_picture)
                    .add("PANORAMA", has_picture && look.picture.is_panorama)
                    .add("STUDIO", has_studio)
                    .add("BOKEH", has_studio && look.studio.style == StudioStyle::kBokeh)
                    .add("SPOTLIGHTS", has_studio && look.studio.style == StudioStyle::kSpotlights)
                    .add("STARS", has_studio && look.studio.style == StudioStyle::kStars)
                    .add("CLOUDS", has_studio && look.studio.style == StudioStyle::kClouds)
                    .add("MIRROR", input.reflection != 0)
                    .add("FOG", look.fog.on));
  set_rays(program, input);
  set_fog(program, input);
  program.set("background", premultiplied(input.settings.background));
  program.set("sky_colour", look.studio.sky);
  program.set("horizon_colour", look.studio.horizon);
  program.set("floor_colour", look.studio.floor);
  const glm::vec3 centre(input.centre.x, floor_height(input), input.centre.z);
  program.set("centre", centre);
  // It grows, if it has to, to keep the eye inside.
  program.set("dome_radius", std::max(kLeastDomeRadius, 1.2f * glm::distance(input.eye, centre)));
  program.set("seconds", input.seconds());
  // A pixel spans nearly twice as much of the dome as of the view.
  program.set("pixel_angle", (has_studio ? 1.7f : 1) * input.view.camera.fov_degrees * kDegree /
                                 static_cast<float>(input.picture.y));
  program.set("floor_height", floor_height(input));
  program.set("mirror_strength", look.mirror.on ? look.mirror.strength : 0);
  program.set("dither", look.dither.on && (has_studio || look.fog.on) ? 1.0f : 0);

  // It fills the picture, and loses what is over on two sides.
  const float wider = textures.picture_size().x / textures.picture_size().y / input.aspect();
  program.set("picture_share", glm::min(glm::vec2(1 / wider, wider), 1.0f));
  program.set("panorama_turn", look.picture.turn_degrees / 360);
  program.set_texture("picture", 1, textures.picture(), (look.picture.is_panorama ? panorama_ : flat_).id());
  glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
  pass_.draw(true);
  blend_as_usual();
}

}  // namespace odori
