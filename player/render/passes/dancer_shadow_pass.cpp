#include "player/render/passes/dancer_shadow_pass.h"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_clip_space.hpp>
#include <shaders.h>

namespace odori {
namespace {

// In units, at a softness of 1.
constexpr float kPenumbraDeviation = 0.4f;

struct MapFit {
  glm::ivec2 size{0};
  float texel = 0;
  float depth = 0;
  glm::mat4 clip_from_world{1};
};

// `casters` is in the light's axes. Its corner moves in steps that are whole texels of the smallest copy,
// too.
MapFit fit_map(const Box& casters, const glm::mat4& light_from_world, float finest_texel, float margin) {
  constexpr float kLargestSide = 2048;
  constexpr float kStep = 8;
  constexpr float kSideStep = 64;
  const glm::vec3 lower = casters.lower - margin;
  const glm::vec3 upper = casters.upper + margin;
  const float needed = std::max(upper.x - lower.x, upper.y - lower.y) / (kLargestSide - kSideStep);
  const float texel =
      finest_texel * std::exp2(std::max(std::ceil(2 * std::log2(needed / finest_texel)) / 2, 0.0f));
  const glm::vec2 corner = glm::floor(glm::vec2(lower) / (kStep * texel)) * (kStep * texel);
  const glm::vec2 size = glm::clamp(glm::ceil((glm::vec2(upper) - corner) / (kSideStep * texel)) * kSideStep,
                                    kSideStep, kLargestSide);
  const glm::vec2 opposite = corner + size * texel;
  return {size, texel, upper.z - lower.z,
          glm::orthoLH_NO(corner.x, opposite.x, corner.y, opposite.y, lower.z, upper.z) * light_from_world};
}

Box bounds_of_casters(const PassInput& input, const glm::mat4& axes) {
  // A prop that stands far off must not make the dancers' shadows coarse.
  constexpr float kFurthestProp = 80;
  Box bounds;
  for (const GpuActor* actor : input.actors) {
    const bool is_far = actor->role() == Role::kStandingProp &&
                        glm::distance(actor->bounds().centre(), input.centre) > kFurthestProp;
    if (actor->role() != Role::kStage && !is_far) bounds.include(actor->bounds().transformed(axes));
  }
  return bounds;
}

Box bounds_on_ground(const PassInput& input, float margin) {
  const glm::vec3 ray = input.light.direction;
  if (!input.settings.ground_shadow || ray.y > -1e-3f) return {};
  glm::mat4 flatten(1);
  flatten[1] = {-ray.x / ray.y, 0, -ray.z / ray.y, 0};
  const Box flat = bounds_of_casters(input, flatten);
  return flat.empty() ? flat : Box{flat.lower + margin / ray.y, flat.upper - margin / ray.y};
}

bool has_receiving_stage(const PassInput& input) {
  return std::ranges::any_of(input.actors, [](const GpuActor* actor) {
    return actor->role() == Role::kStage &&
           std::ranges::any_of(actor->materials(), &DrawnMaterial::receives_shadow);
  });
}

template <typename Draw>
void for_each_caster(const PassInput& input, Draw draw) {
  for (const GpuActor* actor : input.actors) {
    if (actor->role() == Role::kStage) continue;
    for (const DrawnMaterial& drawn : actor->materials()) draw(*actor, drawn);
  }
}

void draw_depths(const PassInput& input, const MapFit& fit, Casters& casters) {
  begin_drawing();
  for_each_caster(input, [&](const GpuActor& actor, const DrawnMaterial& drawn) {
    if (!drawn.casts_self_shadow) return;
    cull_as(*drawn.material);
    casters.use(drawn, fit.clip_from_world, nullptr);
    actor.draw(drawn);
  });
}

void draw_silhouettes(const PassInput& input, const MapFit& fit, bool for_stage, Casters& casters) {
  begin_drawing();
  glDisable(GL_CULL_FACE);
  glBlendEquation(GL_MAX);
  for_each_caster(input, [&](const GpuActor& actor, const DrawnMaterial& drawn) {
    const glm::vec2 casts(drawn.casts_ground_shadow, drawn.casts_self_shadow && for_stage);
    if (casts == glm::vec2(0)) return;
    casters.use(drawn, fit.clip_from_world, "SILHOUETTES").set("casts", casts);
    actor.draw(drawn);
  });
  glBlendEquation(GL_FUNC_ADD);
}

}  // namespace

DancerShadowPass::DancerShadowPass() : penumbra_(shaders::penumbra_frag) {}

const RenderTarget& DancerShadowPass::soften(const RenderTarget& sharp, float deviation, Filters& filters) {
  const RenderTarget& small = filters.shrink(sharp, sharp.size() / 2, blurred_silhouettes_.down);
  const RenderTarget& blurred = filters.blur(small, deviation / 2, blurred_silhouettes_);
  const RenderTarget& soft = soft_silhouettes_.bind(sharp.size());
  penumbra_.use({{"sharp", sharp.colour_texture()}, {"blurred", blurred.colour_texture()}});
  penumbra_.draw();
  return soft;
}

DancerShadows DancerShadowPass::draw(const PassInput& input, Casters& casters, Filters& filters) {
  const glm::mat4 light_from_world = light_axes(input.light.direction);
  const Box bounds = bounds_of_casters(input, light_from_world);
  if (bounds.empty() || !std::isfinite(glm::length(bounds.size()))) return {};
  const SoftShadows& soft = input.look().soft_shadows;
  const float blur = soft.on ? kPenumbraDeviation * soft.softness : 0;
  // The bounds go by bones, so morphs and blended weights can reach a little beyond them.
  const float margin = 1 + 2.5f * blur;
  // The filter is a few texels wide, so coarser texels are what makes the shadows on a dancer soft.
  const MapFit fit = fit_map(bounds, light_from_world,
                             soft.on ? (1 + std::min(soft.softness, 1.0f)) / 32 : 1.0f / 32, margin);
  DancerShadows shadows{.map_from_world = texture_from_clip() * fit.clip_from_world,
                        .depth = fit.depth,
                        .texel = fit.texel,
                        .on_ground = bounds_on_ground(input, margin / 2)};

  if (input.has_self_shadow()) {
    shadows.depths = depths_.bind(fit.size).depth_texture();
    draw_depths(input, fit, casters);
  }
  const bool for_stage = input.has_self_shadow() && has_receiving_stage(input);
  if (!for_stage && shadows.on_ground.empty()) return shadows;
  // The floor is seen at a slant, so it does not need the finest texels.
  const RenderTarget& drawn = drawn_silhouettes_.bind(soft.on ? fit.size : fit.size * 3 / 4);
  draw_silhouettes(input, fit, for_stage, casters);
  const RenderTarget& sharp = filters.shrink(drawn, drawn.size() / 2, sharp_silhouettes_, {.overlap = 2});
  shadows.silhouettes = (soft.on ? soften(sharp, blur / (2 * fit.texel), filters) : sharp).colour_texture();
  return shadows;
}

}  // namespace odori
