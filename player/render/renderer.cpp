#include "player/render/renderer.h"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_transform.hpp>
#include <shaders.h>

#include "base/translation.h"
#include "player/animation/camera/camera.h"
#include "player/render/passes/ground_shadow_pass.h"
#include "player/render/passes/outline_pass.h"

namespace odori {
namespace {

// Every pass starts from this, and puts back what it changes. The window's panels share the context.
void set_common_state() {
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_TRUE);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glFrontFace(GL_CW);
  glCullFace(GL_BACK);
  glEnable(GL_PROGRAM_POINT_SIZE);
}

PassInput input_for(const FrameView& view, const RenderSettings& settings,
                    std::span<const GpuActor* const> actors, const RenderTarget& target) {
  // Direct3D 9 puts pixel centres on whole coordinates, so MMD's picture lies half a pixel right and down.
  const glm::mat4 half_pixel = glm::translate(glm::mat4(1), {glm::vec2(1, -1) / glm::vec2(target.size()), 0});
  const glm::mat4 view_from_world = view_matrix(view.camera);
  const bool has_direction = glm::length(view.light.direction) > 1e-6f;
  return {
      .view = view,
      .settings = settings,
      .actors = actors,
      .aspect = target.aspect(),
      .view_from_world = view_from_world,
      .clip_from_world = half_pixel * projection_matrix(view.camera, target.aspect()) * view_from_world,
      .eye = world_from_eye(view.camera).translation,
      .light = {view.light.colour, glm::normalize(has_direction ? view.light.direction : Light{}.direction)}};
}

std::unique_ptr<GpuActor> upload_actor(const std::shared_ptr<const PreparedModel>& prepared,
                                       const TexturesByModel& ready) {
  const auto decoded = ready.find(prepared->asset);
  auto actor = decoded == ready.end()
                   ? std::make_unique<GpuActor>(prepared, decode_textures(*prepared->asset))
                   : std::make_unique<GpuActor>(prepared, decoded->second);
  actor->lacks_memory = gl_has_run_out_of_memory() || actor->textures.lacks_memory();
  return actor;
}

}  // namespace

Renderer::Renderer() : flat_({shaders::flat_vert, shaders::flat_frag}) {}

Warnings Renderer::load(const FrameView& view, const TexturesByModel& ready) {
  std::vector<std::unique_ptr<GpuActor>> before = std::exchange(actors_, {});
  Warnings warnings;
  for (const ActorView& actor : view.actors) {
    const auto kept =
        std::ranges::find_if(before, [&](const auto& old) { return old && old->prepared == actor.prepared; });
    actors_.push_back(kept == before.end() ? upload_actor(actor.prepared, ready) : std::move(*kept));
    for (const std::string& warning : actors_.back()->textures.warnings()) {
      warnings.push_back(about_file(actor.prepared->asset->path.filename(), warning));
    }
    if (actors_.back()->lacks_memory)
      warnings.push_back(about_file(actor.prepared->asset->path.filename(),
                                    tr("there is not enough memory to draw all of it")));
  }
  visible_.reserve(actors_.size());
  return warnings;
}

bool Renderer::lacks_memory() const {
  return std::ranges::any_of(actors_, [](const auto& actor) { return actor->lacks_memory; });
}

void Renderer::pose_actors(const FrameView& view) {
  if (!std::ranges::equal(view.actors, actors_, {}, &ActorView::prepared, &GpuActor::prepared)) load(view);
  visible_.clear();
  for (size_t index = 0; index < actors_.size(); ++index) {
    GpuActor& actor = *actors_[index];
    actor.pose = view.actors[index].pose;
    actor.is_backdrop = actor.prepared->is_scenery && !view.actors[index].is_carried;
    if (!actor.pose->visible || actor.prepared->model().indices.empty()) continue;
    morph_materials(actor.prepared->model(), actor.pose->morph_weights, actor.materials);
    actor.mesh.skin(*actor.pose, skinning_);
    visible_.push_back(&actor);
  }
}

void Renderer::draw(const FrameView& view, const RenderSettings& settings, const RenderTarget& target) {
  set_common_state();
  target.bind();
  skinning_.dual_quaternions = settings.dual_quaternions;
  pose_actors(view);
  const PassInput input = input_for(view, settings, visible_, target);
  ShadowMap shadow_map;
  if (settings.self_shadow && view.self_shadow.mode != 0 && !visible_.empty())
    shadow_map = (shadows_ ? *shadows_ : shadows_.emplace()).draw(input, flat_);

  target.bind();
  const glm::vec3 background = glm::vec3(settings.background) * settings.background.a;
  glClearColor(background.r, background.g, background.b, settings.background.a);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  const auto draw_surfaces = [&](bool of_backdrops) {
    for (const GpuActor* actor : visible_) {
      if (actor->is_backdrop != of_backdrops) continue;
      surfaces_.draw(*actor, input, shadow_map);
      mtoon_.draw(*actor, input, shadow_map);
    }
  };
  if (settings.grid) grid_.draw(input);
  draw_surfaces(true);
  if (settings.ground_shadow) draw_ground_shadows(input, flat_);
  // A software renderer then fills in one pass on its other cores while this one sets up the next.
  glFlush();
  draw_surfaces(false);
  glFlush();
  if (settings.outlines) draw_outlines(input, flat_);
  trails_.draw(input);
  target.resolve();
}

}  // namespace odori
