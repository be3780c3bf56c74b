#include "player/render/passes/mtoon_pass.h"

#include <glm/exponential.hpp>
#include <shaders.h>

#include "player/render/passes/outline_pass.h"

namespace odori {
namespace {

struct MapNames {
  const char* define;
  const char* sampler;
};
constexpr std::array<MapNames, MToon::kMapCount> kMapNames{{{"BASE_MAP", "maps[0]"},
                                                            {"SHADE_MAP", "maps[1]"},
                                                            {"EMISSION_MAP", "maps[2]"},
                                                            {"MATCAP_MAP", "maps[3]"},
                                                            {"RIM_MAP", "maps[4]"},
                                                            {"SHIFT_MAP", "maps[5]"},
                                                            {"OUTLINE_MAP", "maps[6]"},
                                                            {"UV_MASK_MAP", "maps[7]"}}};

Defines mtoon_defines(const Surface& surface) {
  Defines defines;
  for (int map = 0; map < MToon::kMapCount; ++map)
    defines.add(kMapNames[map].define, surface.drawn.textures->mtoon[map] != 0);
  defines.add("VERTEX_COLOUR", surface.drawn.material->uses_vertex_colour &&
                                   !surface.actor.prepared()->model().extra_uvs.empty());
  return defines;
}

void set_mtoon_material(const Program& program, const Material& material, const MToon::Factors& factors,
                        Frame frame) {
  const MToon& mtoon = material.mtoon;
  const bool blends = mtoon.alpha_mode >= AlphaMode::kBlendWithDepth;
  const float least_alpha = blends ? 1.0f / 255 : 0;
  program.set("factors", factors);
  program.set("uv_radians", mtoon.uv_radians);
  program.set("uv_travel", mtoon.uv_speed * static_cast<float>(frame / kFramesPerSecond));
  program.set("alpha_cutoff", mtoon.alpha_mode == AlphaMode::kMask ? mtoon.alpha_cutoff : least_alpha);
  program.set("blends", blends);
  program.set("shades_its_base", mtoon.shades_its_base);
  program.set("shading_shift", mtoon.shading_shift);
  program.set("shift_map_scale", mtoon.shift_map_scale);
  program.set("toony", mtoon.toony);
  program.set("rim_power", mtoon.rim_power);
  program.set("rim_lift", mtoon.rim_lift);
  program.set("rim_lighting_mix", mtoon.rim_lighting_mix);
  program.set("outline_lighting_mix", mtoon.outline_lighting_mix);
}

size_t sampler_for(const MToonMap& map) {
  return static_cast<size_t>(map.wraps[0]) + 3 * static_cast<size_t>(map.wraps[1]) +
         (map.is_pixelated ? 9 : 0);
}

}  // namespace

MToonPass::MToonPass() : programs_({shaders::mtoon_vert, shaders::mtoon_frag}) {
  constexpr std::array<GLint, 3> kWraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  for (size_t index = 0; index < samplers_.size(); ++index) {
    const GLuint sampler = samplers_[index].id();
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, index < 9 ? GL_LINEAR : GL_NEAREST);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, kWraps[index % 3]);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, kWraps[index / 3 % 3]);
  }
}

const Program& MToonPass::use(const Surface& surface, const PassInput& input, const Defines& defines) {
  const Material& material = *surface.drawn.material;
  const Program& program = programs_.use(defines);
  set_effects(program, surface, input);
  set_mtoon_material(program, material, surface.drawn.morphed->mtoon, input.view.frame);
  // MMD's usual light shows a model as it was painted.
  program.set("light", glm::pow(glm::max(input.light.colour, 0.0f) / Light{}.colour, glm::vec3(2.2f)));
  for (int map = 0; map < MToon::kMapCount; ++map)
    program.set_texture(kMapNames[map].sampler, map, surface.drawn.textures->mtoon[map],
                        samplers_[sampler_for(material.mtoon.maps[map])].id());
  return program;
}

void MToonPass::draw_outline(const Surface& surface, const PassInput& input) {
  const MToon& mtoon = surface.drawn.material->mtoon;
  const float width =
      mtoon.outline_width * input.settings.outline_width * surface.actor.appearance().outline_width;
  if (mtoon.outline_mode == OutlineMode::kNoOutline || width <= 0) return;
  const Program& program =
      use(surface, input, mtoon_defines(surface).add("OUTLINE").add("FOG", input.look().fog.on));
  set_outline_tint(program, input.look());
  program.set("aspect", input.aspect());
  program.set("outline_in_world",
              mtoon.outline_mode == OutlineMode::kWorld ? width * surface.actor.pose().scale : 0);
  program.set("outline_on_screen", mtoon.outline_mode == OutlineMode::kScreen
                                       ? width * outline_thinning(surface.actor, input)
                                       : 0);
  glEnable(GL_CULL_FACE);
  glCullFace(GL_FRONT);
  glDepthFunc(GL_LESS);  // Where the outline has no width, the copy lies on the surface and must lose.
  surface.actor.draw(surface.drawn);
  glDepthFunc(GL_LEQUAL);
}

void MToonPass::draw(const Surface& surface, const PassInput& input) {
  const Material& material = *surface.drawn.material;
  const bool is_solid = surface.layer == Layer::kSolid;
  Defines defines = mtoon_defines(surface);
  add_effect_defines(surface, input, defines);
  use(surface, input, defines);
  glDepthMask(is_solid && material.mtoon.alpha_mode != AlphaMode::kBlend);
  gl_switch(GL_CULL_FACE, !material.two_sided);
  glCullFace(material.mtoon.shows_backs_only ? GL_FRONT : GL_BACK);
  surface.actor.draw(surface.drawn);
  if (is_solid && input.settings.outlines && !input.is_for_glow) draw_outline(surface, input);
  glDepthMask(is_solid);
  glCullFace(GL_BACK);
}

}  // namespace odori
