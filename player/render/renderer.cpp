#include "player/render/renderer.h"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_transform.hpp>
#include <shaders.h>

#include "player/animation/camera/camera.h"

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

SurfaceLighting light_view(const FrameView& view, const RenderTarget& target) {
  // Direct3D 9 puts pixel centres on whole coordinates, so MMD's picture lies half a pixel right and down.
  const glm::mat4 half_pixel = glm::translate(glm::mat4(1), {glm::vec2(1, -1) / glm::vec2(target.size()), 0});
  const glm::mat4 view_from_world = view_matrix(view.camera);
  const bool has_direction = glm::length(view.light.direction) > 1e-6f;
  return {
      .view_from_world = view_from_world,
      .clip_from_world = half_pixel * projection_matrix(view.camera, target.aspect()) * view_from_world,
      .eye = world_from_eye(view.camera).translation,
      .light = {view.light.colour, glm::normalize(has_direction ? view.light.direction : Light{}.direction)}};
}

// How far an outline of size 1 stands out: a nearly constant share of the picture, whatever its resolution.
float outline_width(const GpuActor& actor, const Camera& camera, float aspect, const glm::vec3& eye) {
  constexpr float kShareOfHeight = 0.0016f;  // What the formula below comes to for the default camera.
  if (camera.orthographic) return kShareOfHeight * visible_height(camera, aspect);
  const std::vector<Transform>& bones = actor.pose->model_from_bone;
  const float distance =
      glm::distance(eye, actor.pose->scale * bones[std::min<size_t>(1, bones.size() - 1)].translation);
  return 0.000045f * distance * (1 + 0.6f * camera.fov_degrees);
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

Renderer::Renderer()
    : flat_({shaders::flat_vert, shaders::flat_frag}), grid_({shaders::grid_vert, shaders::grid_frag}) {}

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
      warnings.push_back(
          about_file(actor.prepared->asset->path.filename(), "there is not enough memory to draw all of it"));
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
  SurfaceLighting lighting = light_view(view, target);
  if (settings.self_shadow && view.self_shadow.mode != 0 && !visible_.empty())
    cast_self_shadows(view, lighting);

  target.bind();
  const glm::vec3 background = glm::vec3(settings.background) * settings.background.a;
  glClearColor(background.r, background.g, background.b, settings.background.a);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  const auto draw_surfaces = [&](bool of_backdrops) {
    for (const GpuActor* actor : visible_) {
      if (actor->is_backdrop == of_backdrops) surfaces_.draw(*actor, lighting);
    }
  };
  if (settings.grid) draw_grid(lighting.clip_from_world);
  draw_surfaces(true);
  if (settings.ground_shadow) draw_ground_shadows(lighting);
  // A software renderer then fills in one pass on its other cores while this one sets up the next.
  glFlush();
  draw_surfaces(false);
  glFlush();
  if (settings.outlines) draw_outlines(view.camera, target.aspect(), settings.outline_width, lighting);
  trails_.draw(view, lighting.clip_from_world, target.aspect());
  target.resolve();
}

// The map is fitted to the dancers. With a stage, it also takes in as much ground as the motion's range asks
// for.
void Renderer::cast_self_shadows(const FrameView& view, SurfaceLighting& lighting) {
  Box dancers;
  Box everything;
  for (const GpuActor* actor : visible_) {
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
  lighting.shadow_volume = fit_shadow_volume(focus, everything, lighting.light.direction);

  const ShadowMap& map = shadow_map_ ? *shadow_map_ : shadow_map_.emplace();
  lighting.shadow_map = map.texture();
  map.begin();
  flat_.use();
  flat_.set("clip_from_world", lighting.shadow_volume.clip_from_world);
  flat_.set("swelling", 0.0f);
  for (const GpuActor* actor : visible_) {
    actor->for_each_material([&](MaterialIndex index, const Material& material, const Shading& /*shading*/) {
      gl_switch(GL_CULL_FACE, !material.two_sided);
      if (material.casts_self_shadow) actor->mesh.draw(index);
    });
  }
}

// It writes no depth, so a stage's floor covers it without a fight.
void Renderer::draw_grid(const glm::mat4& clip_from_world) const {
  constexpr int kLinesEachSide = 12;
  grid_.use();
  grid_.set("clip_from_world", clip_from_world);
  grid_.set("lines_each_side", kLinesEachSide);
  grid_.set("spacing", 5.0f);
  glBindVertexArray(no_inputs_.id());
  glDepthMask(GL_FALSE);
  glDrawArrays(GL_LINES, 0, 4 * (2 * kLinesEachSide + 1));
  glDepthMask(GL_TRUE);
}

void Renderer::draw_ground_shadows(const SurfaceLighting& lighting) const {
  constexpr float kLift = 0.1f;
  const glm::vec3 ray = lighting.light.direction;
  if (ray.y > -1e-3f) return;
  glm::mat4 flatten(1);
  flatten[1] = {-ray.x / ray.y, 0, -ray.z / ray.y, 0};
  flatten[3].y = kLift;

  flat_.use();
  flat_.set("clip_from_world", lighting.clip_from_world * flatten);
  flat_.set("swelling", 0.0f);
  flat_.set("colour", glm::vec4(0.05f, 0.05f, 0.12f, 0.25f));
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  glEnable(GL_STENCIL_TEST);  // So that overlaps darken once.
  glStencilFunc(GL_EQUAL, 0, 0xFF);
  glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
  for (const GpuActor* actor : visible_) {
    if (actor->is_backdrop) continue;
    actor->for_each_material([&](MaterialIndex index, const Material& material, const Shading& /*shading*/) {
      if (material.casts_ground_shadow) actor->mesh.draw(index);
    });
  }
  glDisable(GL_STENCIL_TEST);
  glDepthMask(GL_TRUE);
}

void Renderer::draw_outlines(const Camera& camera, float aspect, float thickness,
                             const SurfaceLighting& lighting) const {
  flat_.use();
  flat_.set("clip_from_world", lighting.clip_from_world);
  glEnable(GL_CULL_FACE);
  glCullFace(GL_FRONT);
  glDepthFunc(GL_LESS);  // Where vertices have no outline, the copy lies on the surface and must lose.
  for (const GpuActor* actor : visible_) {
    const float width = thickness * outline_width(*actor, camera, aspect, lighting.eye);
    actor->for_each_material([&](MaterialIndex index, const Material& material, const Shading& shading) {
      if (!material.has_edge || material.primitive != Primitive::kTriangles) return;
      if (shading.edge_size <= 0 || shading.edge_colour.a <= 0) return;
      flat_.set("swelling", width * shading.edge_size);
      flat_.set("colour", shading.edge_colour);
      actor->mesh.draw(index);
    });
  }
  glDepthFunc(GL_LEQUAL);
  glCullFace(GL_BACK);
}

}  // namespace odori
