#include "player/render/passes/shadow_pass.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "player/animation/bounds.h"

namespace odori {

namespace {

constexpr int kShadowMapSide = 2048;

// Covers `focus`, and reaches towards the light far enough for anything in `casters`. It moves and grows in
// whole texels and coarse steps, so that the edges of shadows do not crawl while the dancer moves.
ShadowMap fit_shadow_map(GLuint texture, const Box& focus, const Box& casters,
                         const glm::vec3& light_direction) {
  const glm::vec3 up = std::abs(light_direction.y) > 0.99f ? kAxisZ : kAxisY;
  const glm::mat4 light_from_world = glm::lookAtLH(glm::vec3(0), light_direction, up);

  const float needed = std::max(glm::length(focus.size()) / 2, 0.5f);
  const float radius = std::exp2(std::ceil(2 * std::log2(needed)) / 2);
  const float texel = 2 * radius / kShadowMapSide;
  const glm::vec3 centre =
      glm::round(glm::vec3(light_from_world * glm::vec4(focus.centre(), 1)) / texel) * texel;

  const float nearest_caster = glm::dot(casters.centre(), light_direction) - glm::length(casters.size()) / 2;
  const float near = std::min(centre.z - radius, nearest_caster);
  const float far = centre.z + radius;
  return {
      texture,
      glm::orthoLH_NO(centre.x - radius, centre.x + radius, centre.y - radius, centre.y + radius, near, far) *
          light_from_world,
      far - near};
}

// The map is fitted to the dancers. With a stage, it also takes in as much ground as the motion's range asks
// for.
ShadowMap fit_to_scene(GLuint texture, const PassInput& input) {
  const FrameView& view = input.view;
  Box dancers;
  Box everything;
  for (const GpuActor* actor : input.actors) {
    const Box bounds = posed_bounds(actor->prepared->bone_boxes, *actor->pose);
    everything.include(bounds);
    if (!actor->is_backdrop) dancers.include(bounds);
  }
  const float reach =
      1 / ((view.self_shadow.mode == 1 ? 2.0f : 3.0f) * std::max(view.self_shadow.range, 1e-3f));
  const glm::vec3 centre = dancers.empty() ? view.camera.target : dancers.centre();
  const glm::vec3 half_side(reach / std::numbers::sqrt3_v<float>);
  Box focus = dancers;
  focus.include(glm::clamp(everything.lower, centre - half_side, centre + half_side));
  focus.include(glm::clamp(everything.upper, centre - half_side, centre + half_side));
  return fit_shadow_map(texture, focus, everything, input.light.direction);
}

}  // namespace

void set_shadow_map(const Program& program, const ShadowMap& map) {
  const glm::mat4 texture_from_clip =
      glm::scale(glm::translate(glm::mat4(1), glm::vec3(0.5f)), glm::vec3(0.5f));
  program.set("shadow_from_world", texture_from_clip * map.clip_from_world);
  program.set("shadow_depth", map.depth);
}

ShadowPass::ShadowPass() {
  glBindTexture(GL_TEXTURE_2D, depths_.id());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, kShadowMapSide, kShadowMapSide, 0, GL_DEPTH_COMPONENT,
               GL_FLOAT, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_.id(), 0);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
}

ShadowMap ShadowPass::draw(const PassInput& input, const Program& flat) const {
  const ShadowMap map = fit_to_scene(depths_.id(), input);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, kShadowMapSide, kShadowMapSide);
  glClear(GL_DEPTH_BUFFER_BIT);
  flat.use();
  flat.set("clip_from_world", map.clip_from_world);
  flat.set("swelling", 0.0f);
  for (const GpuActor* actor : input.actors) {
    actor->for_each_material([&](MaterialIndex index, const Material& material, const Shading& /*shading*/) {
      gl_switch(GL_CULL_FACE, !material.two_sided);
      if (material.casts_self_shadow) actor->mesh.draw(index);
    });
  }
  return map;
}

}  // namespace odori
