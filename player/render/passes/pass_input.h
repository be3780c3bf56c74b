#pragma once

#include <span>

#include "player/look/render_settings.h"
#include "player/render/gl/filters.h"
#include "player/render/gpu_actor.h"

namespace odori {

// What the light sees of dancers and props. A texture is 0 if that kind of shadow is off.
struct DancerShadows {
  GLuint depths = 0;
  GLuint silhouettes = 0;
  glm::mat4 map_from_world{1};
  float depth = 1;  // From the map's near plane to its far one, in units.
  float texel = 0;  // In units.
  Box on_ground;    // Empty unless there are ground shadows.
};

// What the light sees of stages.
struct StageShadows {
  GLuint moments = 0;
  glm::mat4 map_from_world{1};
};

// What every pass is told about the picture. A pass that draws into the target that is bound starts from the
// state that begin_drawing() sets, and puts back whatever it changes, except for GL_CULL_FACE.
struct PassInput {
  PassInput(const FrameView& frame_view, const RenderSettings& render_settings,
            std::span<const GpuActor* const> shown, glm::ivec2 picture_size);

  const Look& look() const { return settings.look; }
  float aspect() const { return static_cast<float>(picture.x) / static_cast<float>(picture.y); }
  float seconds() const { return static_cast<float>(view.frame / kFramesPerSecond); }
  bool has_self_shadow() const { return settings.self_shadow && view.self_shadow.mode != 0 && !is_for_glow; }

  const FrameView& view;
  const RenderSettings& settings;
  // Those that can be seen, already skinned, in the order of drawing.
  std::span<const GpuActor* const> actors;
  glm::ivec2 picture;  // The size of the main picture, also while a smaller one is drawn for an effect.
  glm::mat4 view_from_world;
  glm::mat4 clip_from_world;
  glm::vec3 eye;
  glm::vec3 forward;
  Light light;        // With a direction of unit length.
  glm::vec3 centre;   // Of the dance floor. It stays where it is while the dancers move.
  float focus_depth;  // Of the face that the picture is about.
  bool has_stage;

  // The rest is filled in as the passes run. A texture is 0 until then, or if its effect is off.
  DancerShadows dancer_shadows;
  StageShadows stage_shadows;
  GLuint screen = 0;
  GLuint reflection = 0;
  GLuint occlusion = 0;
  bool is_for_glow = false;  // Surfaces then give the light that they emit, in place of their colours.
};

// Sets the state for drawing meshes, and clears the target that is bound. The window's panels share the
// context.
void begin_drawing(const glm::vec4& premultiplied_colour = glm::vec4(0));

// Lays a shader's straight colours over a target's premultiplied ones.
inline void blend_as_usual() {
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

// For a program that is in use, and includes shaders/rays.glsl or shaders/fog.glsl.
void set_rays(const Program& program, const PassInput& input);
void set_fog(const Program& program, const PassInput& input);

}  // namespace odori
