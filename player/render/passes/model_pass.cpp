#include "player/render/passes/model_pass.h"

#include <algorithm>
#include <ranges>

#include "player/render/gpu_actors.h"

namespace odori {

void ModelPass::draw_layer(const GpuActor& actor, Layer layer, const PassInput& input) {
  glDepthMask(layer == Layer::kSolid);
  for (const DrawnMaterial& drawn : actor.materials()) {
    // A screen is left out of its own picture.
    if (!drawn.is_in(layer) || (drawn.textures->is_screen && input.screen == 0)) continue;
    if (drawn.is_additive) glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE, GL_ZERO, GL_ONE);
    const Surface surface{actor, drawn, layer};
    drawn.material->shading_model == ShadingModel::kMToon ? mtoon_.draw(surface, input)
                                                          : surfaces_.draw(surface, input);
    if (drawn.is_additive) blend_as_usual();
  }
  glDepthMask(GL_TRUE);
}

// What comes after the solid layers of those that are numbered, or else of those that are not.
void ModelPass::finish(std::span<const GpuActor* const> actors, const PassInput& input, bool numbered) {
  const auto are_due = [&](const GpuActor* actor) {
    return (actor->order() == DrawOrder::kNumbered) == numbered;
  };
  for (const GpuActor* actor : actors) {
    if (input.settings.outlines && !input.is_for_glow && are_due(actor)) outlines_.draw(*actor, input);
  }
  for (const GpuActor* actor : actors) {
    if (are_due(actor)) draw_layer(*actor, Layer::kSeeThrough, input);
  }
}

void ModelPass::draw(const PassInput& input) {
  const auto draw_solid = [&](std::span<const GpuActor* const> actors) {
    for (const GpuActor* const& actor : actors) {
      draw_layer(*actor, Layer::kSolid, input);
      finish({&actor, 1}, input, true);
    }
  };
  const auto standing = std::ranges::find_if(input.actors | std::views::reverse, [](const GpuActor* actor) {
                          return is_under_ground_shadows(*actor);
                        }).base();
  const auto last = std::ranges::find(input.actors, DrawOrder::kLast, &GpuActor::order);
  draw_solid({input.actors.begin(), standing});
  if (!input.is_for_glow) ground_shadows_.draw(input);
  // A software renderer then fills in one pass on its other cores while this one sets up the next.
  glFlush();
  draw_solid({standing, last});
  glFlush();
  finish({input.actors.begin(), last}, input);
  draw_solid({last, input.actors.end()});
  finish({last, input.actors.end()}, input);
}

}  // namespace odori
