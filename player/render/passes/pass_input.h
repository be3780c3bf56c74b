#pragma once

#include <span>

#include "player/animation/frame_view.h"
#include "player/animation/render_settings.h"
#include "player/render/gpu_actor.h"

namespace odori {

// What every pass is told about the picture. A pass draws into the target that is bound. It starts from the
// state that the Renderer sets, and puts back whatever it changes, except for GL_CULL_FACE.
struct PassInput {
  const FrameView& view;
  const RenderSettings& settings;
  std::span<const GpuActor* const> actors;  // Those that can be seen, already skinned.
  float aspect = 1;
  glm::mat4 view_from_world{1};
  glm::mat4 clip_from_world{1};
  glm::vec3 eye{0};
  Light light;  // With a direction of unit length.
};

}  // namespace odori
