#include "player/render/passes/surface_pass.h"

#include <algorithm>

#include <fmt/format.h>
#include <shaders.h>

namespace odori {
namespace {

enum TextureUnit : uint8_t { kBaseUnit, kSphereUnit, kToonUnit, kShadowUnit };

void set_lighting(const Program& program, const PassInput& input, const ShadowMap& shadow_map) {
  set_shadow_map(program, shadow_map);
  program.set("clip_from_world", input.clip_from_world);
  program.set("view_from_world", input.view_from_world);
  program.set("eye", input.eye);
  program.set("to_light", -input.light.direction);
}

void set_material(const Program& program, const Material& material, const MorphedMaterial& morphed,
                  const Light& light) {
  const Shading& shading = morphed.shading;
  // No N·L here: the toon does all the shading. Nor does the light scale the ambient.
  const glm::vec3 base = glm::vec3(shading.diffuse) * light.colour + shading.ambient;
  program.set("base_colour", glm::clamp(glm::vec4(base, shading.diffuse.a), 0.0f, 1.0f));
  program.set("specular_colour", shading.specular * light.colour);
  program.set("specular_power", shading.specular_power > 0 ? shading.specular_power : 0.1f);
  program.set("point_size", std::max(shading.edge_size, 1.0f));
  program.set("sphere_adds", material.sphere_mode == SphereMode::kAdd);
  program.set("receives_shadow", material.receives_self_shadow);
  program.set("texture_tint.multiply", morphed.texture.multiply);
  program.set("texture_tint.add", morphed.texture.add);
  program.set("sphere_tint.multiply", morphed.sphere.multiply);
  program.set("sphere_tint.add", morphed.sphere.add);
  program.set("toon_tint.multiply", morphed.toon.multiply);
  program.set("toon_tint.add", morphed.toon.add);
}

// An accessory has no toon, and takes the light by its angle instead.
void set_accessory_colours(const Program& program, const Shading& shading, const Light& light) {
  const glm::vec3 diffuse(shading.diffuse);
  program.set("base_colour", glm::vec4(shading.ambient + diffuse * (light.colour - 0.3f),
                                       std::min(shading.diffuse.a, 1.0f)));
  program.set("lit_colour", diffuse);
}

}  // namespace

SurfacePass::SurfacePass() {
  glSamplerParameteri(wrapping_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glSamplerParameteri(clamping_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glSamplerParameteri(clamping_.id(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glSamplerParameteri(clamping_.id(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

const Program& SurfacePass::program_with(const Features& features) {
  size_t variant = 0;
  for (const bool wanted : features) variant = 2 * variant + wanted;
  std::optional<Program>& program = programs_[variant];
  if (program) return *program;

  ProgramSource source{shaders::surface_vert, shaders::surface_frag};
  for (size_t feature = 0; feature < features.size(); ++feature) {
    if (features[feature]) source.defines += fmt::format("#define {}\n", kFeatures[feature]);
  }
  source.defines += shaders::self_shadow_glsl;
  program.emplace(source).use();
  program->set("base_texture", kBaseUnit);
  program->set("sphere_texture", kSphereUnit);
  program->set("toon_texture", kToonUnit);
  program->set("shadow_map", kShadowUnit);
  return *program;
}

void SurfacePass::draw(const GpuActor& actor, const PassInput& input, const ShadowMap& shadow_map) {
  const bool self_shadow = shadow_map.texture != 0;
  bind_texture(kShadowUnit, shadow_map.texture, 0);
  const Program* in_use = nullptr;
  actor.for_each_material([&](MaterialIndex index, const Material& material, const Shading& shading) {
    if (material.shading_model == ShadingModel::kMToon) return;
    const bool is_accessory = material.shading_model == ShadingModel::kAccessory;
    const MaterialTextures& textures = actor.textures.of(index);
    const Program& program =
        program_with({textures.base != 0, textures.toon != 0 && !self_shadow, textures.sphere != 0,
                      material.sphere_mode == SphereMode::kSubTexture, material.uses_vertex_colour,
                      self_shadow, is_accessory});
    if (std::exchange(in_use, &program) != &program) {
      program.use();
      set_lighting(program, input, shadow_map);
    }
    set_material(program, material, actor.materials[index], input.light);
    program.set("toon_shade", textures.toon_shade);
    if (is_accessory) set_accessory_colours(program, shading, input.light);
    bind_texture(kBaseUnit, textures.base, wrapping_.id());
    bind_texture(kSphereUnit, textures.sphere, wrapping_.id());
    bind_texture(kToonUnit, textures.toon, clamping_.id());
    gl_switch(GL_CULL_FACE, !material.two_sided && material.primitive == Primitive::kTriangles);
    actor.mesh.draw(index);
  });
  for (const TextureUnit unit : {kShadowUnit, kToonUnit, kSphereUnit, kBaseUnit}) bind_texture(unit, 0, 0);
}

}  // namespace odori
