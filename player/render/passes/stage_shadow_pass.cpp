#include "player/render/passes/stage_shadow_pass.h"

#include <algorithm>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace odori {
namespace {

bool is_casting_stage(const GpuActor* actor) {
  return actor->role() == Role::kStage &&
         std::ranges::any_of(actor->materials(), &DrawnMaterial::casts_self_shadow);
}

}  // namespace

StageShadowPass::Contents StageShadowPass::contents_for(const PassInput& input) {
  // The motion says how much ground MMD's map covers. Ours fades out at its edges, so it goes a little
  // further.
  const SelfShadow& keyed = input.view.self_shadow;
  const float reach = 1.3f / ((keyed.mode == 1 ? 2.0f : 3.0f) * std::max(keyed.range, 1e-3f));
  const SoftShadows& soft = input.look().soft_shadows;
  Contents contents{.light_direction = input.light.direction,
                    .centre = input.centre + kDancersMiddle,
                    .reach = std::clamp(reach, 30.0f, 300.0f),
                    .softness = soft.on ? soft.softness : 0};
  for (const GpuActor* actor : input.actors) {
    if (!is_casting_stage(actor)) continue;
    contents.revisions = contents.revisions * 1'000'003 + actor->revision();
    ++contents.stages;
  }
  return contents;
}

StageShadows StageShadowPass::draw(const PassInput& input, Casters& casters, Filters& filters) {
  constexpr int kSide = 1024;
  // Whatever is further than this towards the light is more likely a backdrop than a roof.
  constexpr float kDepthEitherWay = 120;
  const Contents wanted = contents_for(input);
  if (wanted.stages == 0 || !input.has_self_shadow()) return {};
  if (wanted == drawn_) return shadows_;

  const glm::mat4 light_from_world = glm::translate(light_axes(wanted.light_direction), -wanted.centre);
  const glm::mat4 clip_from_world = glm::orthoLH_NO(-wanted.reach, wanted.reach, -wanted.reach, wanted.reach,
                                                    -kDepthEitherWay, kDepthEitherWay) *
                                    light_from_world;
  const RenderTarget& moments = moments_.bind({kSide, kSide});
  begin_drawing();
  glDisable(GL_BLEND);
  for (const GpuActor* actor : input.actors) {
    if (actor->role() != Role::kStage) continue;
    for (const DrawnMaterial& drawn : actor->materials()) {
      if (!drawn.casts_self_shadow) continue;
      cull_as(*drawn.material);
      casters.use(drawn, clip_from_world, "MOMENTS").set("depth_range", 2 * kDepthEitherWay);
      actor->draw(drawn);
    }
  }
  const glm::mat4 map_from_light =
      glm::scale(glm::translate(glm::mat4(1), {0.5f, 0.5f, 0}), {glm::vec2(0.5f / wanted.reach), 1});
  shadows_ = {filters.blur(moments, 1 + 1.5f * wanted.softness, blurred_).colour_texture(),
              map_from_light * light_from_world};
  drawn_ = wanted;
  return shadows_;
}

}  // namespace odori
