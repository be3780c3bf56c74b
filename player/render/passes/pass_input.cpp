#include "player/render/passes/pass_input.h"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

#include "player/animation/camera/camera.h"

namespace odori {
namespace {

glm::vec3 dance_floor_centre(std::span<const GpuActor* const> actors) {
  Box places;
  for (const GpuActor* actor : actors) {
    if (actor->role() == Role::kDancer)
      places.include(actor->pose().placement.translation * actor->pose().scale);
  }
  return places.empty() ? glm::vec3(0) : glm::vec3(places.centre().x, places.lower.y, places.centre().z);
}

// The face nearest the middle of the picture decides. Where two are nearly as near, the focus glides between
// them.
float find_focus_depth(const PassInput& input) {
  constexpr float kNearest = 2;
  // With nobody in the picture, it is where the camera is aimed.
  float total = 1e-9f;
  float sum = total * std::max(std::abs(input.view.camera.distance), kNearest);
  for (const GpuActor* actor : input.actors) {
    if (actor->role() != Role::kDancer) continue;
    const glm::vec3 face = actor->face() ? actor->face()->centre : actor->bounds().centre();
    const float depth = glm::dot(face - input.eye, input.forward);
    if (!(depth > 1)) continue;
    const glm::vec4 clip = input.clip_from_world * glm::vec4(face, 1);
    // A close shot of the feet is still of that dancer, so height counts for little.
    const float off_centre = glm::length(glm::vec2(clip.x, 0.1f * clip.y) / clip.w);
    const float weight = std::exp(-14 * off_centre);
    sum += weight * depth;
    total += weight;
  }
  return std::max(sum / total, kNearest);
}

// Direct3D 9 puts pixel centres on whole coordinates, so MMD's picture lies half a pixel right and down.
glm::mat4 half_pixel_shift(glm::ivec2 picture) {
  return glm::translate(glm::mat4(1), {glm::vec2(1, -1) / glm::vec2(picture), 0});
}

}  // namespace

PassInput::PassInput(const FrameView& frame_view, const RenderSettings& render_settings,
                     std::span<const GpuActor* const> shown, glm::ivec2 picture_size)
    : view(frame_view),
      settings(render_settings),
      actors(shown),
      picture(picture_size),
      view_from_world(view_matrix(view.camera)),
      clip_from_world(half_pixel_shift(picture) * projection_matrix(view.camera, aspect()) * view_from_world),
      eye(world_from_eye(view.camera).translation),
      forward(world_from_eye(view.camera).rotation * kAxisZ),
      light{view.light.colour, glm::normalize(glm::length(view.light.direction) > 1e-6f ? view.light.direction
                                                                                        : Light{}.direction)},
      centre(dance_floor_centre(actors)),
      focus_depth(find_focus_depth(*this)),
      has_stage(std::ranges::count(actors, Role::kStage, &GpuActor::role) > 0) {}

void begin_drawing(const glm::vec4& premultiplied_colour) {
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_TRUE);
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  blend_as_usual();
  glFrontFace(GL_CW);
  glCullFace(GL_BACK);
  glEnable(GL_PROGRAM_POINT_SIZE);
  glClearColor(premultiplied_colour.r, premultiplied_colour.g, premultiplied_colour.b,
               premultiplied_colour.a);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void set_rays(const Program& program, const PassInput& input) {
  const glm::mat4 projection = projection_matrix(input.view.camera, input.aspect());
  const glm::mat3 axes = glm::transpose(glm::mat3(input.view_from_world));
  const glm::vec3 right = axes[0] / projection[0].x;
  const glm::vec3 up = axes[1] / projection[1].y;
  const glm::vec3 none(0);
  const bool is_flat = input.view.camera.orthographic;
  program.set("ray_origins", glm::mat3(is_flat ? right : none, is_flat ? up : none, input.eye));
  program.set("ray_directions", glm::mat3(is_flat ? none : right, is_flat ? none : up, input.forward));
  // The buffer holds half of 1 + (a z + b) / (c z + d), which is solved for z.
  const glm::vec2 a_c(projection[2].z, projection[2].w);
  const glm::vec2 b_d(projection[3].z, projection[3].w);
  program.set("depth_decoding", glm::vec4(-2 * b_d.y, 2 * a_c.y, b_d.x + b_d.y, -a_c.x - a_c.y));
}

void set_fog(const Program& program, const PassInput& input) {
  constexpr float kBehindTheDancer = 6;
  program.set("fog_colour", input.look().fog.colour);
  program.set("fog_start", input.focus_depth + kBehindTheDancer);
  program.set("fog_halving", input.look().fog.distance);
}

}  // namespace odori
