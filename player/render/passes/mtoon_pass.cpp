#include "player/render/passes/mtoon_pass.h"

#include <fmt/format.h>
#include <glm/exponential.hpp>
#include <shaders.h>

namespace odori {
namespace {

enum MToonFeature : uint8_t { kVertexColourBit = MToon::kMapCount, kSelfShadowBit, kOutlineBit };
constexpr auto kMToonFeatures =
    std::to_array<const char*>({"BASE_MAP", "SHADE_MAP", "EMISSION_MAP", "MATCAP_MAP", "RIM_MAP", "SHIFT_MAP",
                                "OUTLINE_MAP", "UV_MASK_MAP", "VERTEX_COLOUR", "SELF_SHADOW", "OUTLINE"});
constexpr int kShadowMapUnit = MToon::kMapCount;

void set_mtoon_view(const Program& program, const PassInput& input, const ShadowMap& shadow_map) {
  set_shadow_map(program, shadow_map);
  program.set("clip_from_world", input.clip_from_world);
  program.set("aspect", input.aspect);
  program.set("eye", input.eye);
  program.set("to_light", -input.light.direction);
  // MMD's usual light shows a model as it was painted.
  program.set("light", glm::pow(glm::max(input.light.colour, 0.0f) / Light{}.colour, glm::vec3(2.2f)));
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
  program.set("receives_shadow", material.receives_self_shadow);
}

size_t sampler_for(const MToonMap& map) {
  return static_cast<size_t>(map.wraps[0]) + 3 * static_cast<size_t>(map.wraps[1]) +
         (map.is_pixelated ? 9 : 0);
}

}  // namespace

MToonPass::MToonPass() {
  constexpr std::array<GLint, 3> kWraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  for (size_t index = 0; index < samplers_.size(); ++index) {
    const GLuint sampler = samplers_[index].id();
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, index < 9 ? GL_LINEAR : GL_NEAREST);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, kWraps[index % 3]);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, kWraps[index / 3 % 3]);
  }
}

const Program& MToonPass::program_with(uint32_t features) {
  if (const auto made = programs_.find(features); made != programs_.end()) return made->second;
  ProgramSource source{shaders::mtoon_vert, shaders::mtoon_frag};
  for (size_t bit = 0; bit < kMToonFeatures.size(); ++bit) {
    if (features >> bit & 1) source.defines += fmt::format("#define {}\n", kMToonFeatures[bit]);
  }
  source.defines.append(shaders::self_shadow_glsl).append(shaders::mtoon_glsl);
  const Program& program = programs_.try_emplace(features, source).first->second;
  program.use();
  for (int map = 0; map < MToon::kMapCount; ++map) program.set(fmt::format("maps[{}]", map).c_str(), map);
  program.set("shadow_map", kShadowMapUnit);
  return program;
}

void MToonPass::bind_maps(const MToon& mtoon, const MaterialTextures& textures) const {
  for (int map = 0; map < MToon::kMapCount; ++map)
    bind_texture(map, textures.mtoon[map], samplers_[sampler_for(mtoon.maps[map])].id());
}

void MToonPass::draw(const GpuActor& actor, const PassInput& input, const ShadowMap& shadow_map) {
  bind_texture(kShadowMapUnit, shadow_map.texture, 0);
  actor.for_each_material([&](MaterialIndex index, const Material& material, const Shading& /*shading*/) {
    if (material.shading_model != ShadingModel::kMToon) return;
    const MToon& mtoon = material.mtoon;
    const MaterialTextures& textures = actor.textures.of(index);
    uint32_t features = (material.uses_vertex_colour && !actor.prepared->model().extra_uvs.empty())
                            << kVertexColourBit |
                        (shadow_map.texture != 0) << kSelfShadowBit;
    for (int map = 0; map < MToon::kMapCount; ++map) features |= (textures.mtoon[map] != 0) << map;
    const auto use_program = [&](uint32_t wanted) -> const Program& {
      const Program& program = program_with(wanted);
      program.use();
      set_mtoon_view(program, input, shadow_map);
      set_mtoon_material(program, material, actor.materials[index].mtoon, input.view.frame);
      return program;
    };
    bind_maps(mtoon, textures);
    use_program(features);
    glDepthMask(mtoon.alpha_mode != AlphaMode::kBlend);
    gl_switch(GL_CULL_FACE, !material.two_sided);
    glCullFace(mtoon.shows_backs_only ? GL_FRONT : GL_BACK);
    actor.mesh.draw(index);

    const float width = mtoon.outline_width * input.settings.outline_width;
    if (!input.settings.outlines || mtoon.outline_mode == OutlineMode::kNoOutline || width <= 0) return;
    const Program& outline = use_program(features | 1 << kOutlineBit);
    outline.set("outline_in_world",
                mtoon.outline_mode == OutlineMode::kWorld ? width * actor.pose->scale : 0);
    outline.set("outline_on_screen", mtoon.outline_mode == OutlineMode::kScreen ? width : 0);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT);
    glDepthFunc(GL_LESS);  // Where the outline has no width, the copy lies on the surface and must lose.
    actor.mesh.draw(index);
    glDepthFunc(GL_LEQUAL);
  });
  glDepthMask(GL_TRUE);
  glCullFace(GL_BACK);
  for (int unit = kShadowMapUnit; unit >= 0; --unit) bind_texture(unit, 0, 0);
}

}  // namespace odori
