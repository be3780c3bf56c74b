#include "player/render/passes/surface_pass.h"

#include <algorithm>

#include <shaders.h>

#include "player/render/passes/casters.h"

namespace odori {
namespace {

enum TextureUnit : uint8_t { kBaseUnit, kSphereUnit, kToonUnit };

void set_material(const Program& program, const Material& material, const MorphedMaterial& morphed,
                  const Light& light) {
  const Shading& shading = morphed.shading;
  program.set("base_colour", base_colour_of(shading, light));
  program.set("specular_colour", shading.specular * light.colour);
  program.set("specular_power", shading.specular_power > 0 ? shading.specular_power : 0.1f);
  program.set("point_size", std::max(shading.edge_size, 1.0f));
  program.set("sphere_adds", material.sphere_mode == SphereMode::kAdd);
  program.set("texture_tint.multiply", morphed.texture.multiply);
  program.set("texture_tint.add", morphed.texture.add);
  program.set("sphere_tint.multiply", morphed.sphere.multiply);
  program.set("sphere_tint.add", morphed.sphere.add);
  program.set("toon_tint.multiply", morphed.toon.multiply);
  program.set("toon_tint.add", morphed.toon.add);
}

// An accessory has no toon, and takes the light by its angle instead.
void set_accessory_colours(const Program& program, const Shading& shading, const PassInput& input) {
  const float fill = input.look().soft_shadows.fill_light();
  const glm::vec3 diffuse(shading.diffuse);
  program.set("base_colour", glm::vec4(shading.ambient + diffuse * (input.light.colour - 0.3f + 0.6f * fill),
                                       std::min(shading.diffuse.a, 1.0f)));
  program.set("lit_colour", diffuse * (1 - 0.4f * fill));
}

}  // namespace

glm::vec4 base_colour_of(const Shading& shading, const Light& light) {
  // No N·L here: the toon does all the shading. Nor does the light scale the ambient.
  return glm::clamp(glm::vec4(glm::vec3(shading.diffuse) * light.colour + shading.ambient, shading.diffuse.a),
                    0.0f, 1.0f);
}

SurfacePass::SurfacePass() : programs_({shaders::surface_vert, shaders::surface_frag}) {
  glSamplerParameteri(wrapping_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glSamplerParameteri(clamping_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glSamplerParameteri(clamping_.id(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glSamplerParameteri(clamping_.id(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void SurfacePass::draw(const Surface& surface, const PassInput& input) {
  const Material& material = *surface.drawn.material;
  const MorphedMaterial& morphed = *surface.drawn.morphed;
  const MaterialTextures& textures = *surface.drawn.textures;
  const bool is_accessory = material.shading_model == ShadingModel::kAccessory;
  // In the picture of what glows, most materials are only black.
  const bool needs_colour = !input.is_for_glow || input.look().glow.highlights > 0;
  const bool needs_texture = needs_colour || textures.least_alpha < 1 || surface.drawn.emits();
  Defines defines;
  defines.add("TEXTURE", (textures.base != 0 || textures.is_screen) && needs_texture)
      .add("SCREEN", textures.is_screen)
      .add("TOON", textures.toon != 0 && !input.has_self_shadow() && needs_colour)
      .add("SPHERE", textures.sphere != 0 && needs_colour)
      .add("SUB_TEXTURE", material.sphere_mode == SphereMode::kSubTexture)
      .add("VERTEX_COLOUR", material.uses_vertex_colour)
      .add("SELF_SHADOW", input.has_self_shadow())
      // A stage fills the picture, so there it is worth compiling one more variant to save the shine.
      .add("SPECULAR", input.has_self_shadow() && (morphed.shading.specular != glm::vec3(0) ||
                                                   surface.actor.role() == Role::kDancer))
      .add("TINTED", morphed.texture != Tint{} || morphed.sphere != Tint{} || morphed.toon != Tint{})
      .add("OPAQUE", surface.drawn.is_opaque)
      .add("ACCESSORY", is_accessory)
      .add("VERTEX_GLOW", input.is_for_glow && surface.drawn.vertex_glow > 0);
  add_effect_defines(surface, input, defines);

  const Program& program = programs_.use(defines);
  set_effects(program, surface, input);
  Light light = input.light;
  if (surface.actor.role() == Role::kStage && !surface.drawn.is_sky)
    light.colour += input.look().soft_shadows.fill_light() / 2;
  set_material(program, material, morphed, light);
  if (is_accessory) set_accessory_colours(program, morphed.shading, input);
  program.set("view_from_world", input.view_from_world);
  program.set("vertex_glow_gain", surface.drawn.vertex_glow);
  program.set("toon_shade", textures.toon_shade);
  program.set_texture("base_texture", kBaseUnit, textures.is_screen ? input.screen : textures.base,
                      wrapping_.id());
  program.set_texture("sphere_texture", kSphereUnit, textures.sphere, wrapping_.id());
  program.set_texture("toon_texture", kToonUnit, textures.toon, clamping_.id());
  cull_as(material);
  gl_switch(GL_BLEND, !surface.drawn.is_opaque);
  surface.actor.draw(surface.drawn);
  glEnable(GL_BLEND);
}

}  // namespace odori
