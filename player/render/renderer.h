#pragma once

#include "player/render/gpu_actors.h"
#include "player/render/passes/backdrop_pass.h"
#include "player/render/passes/dancer_shadow_pass.h"
#include "player/render/passes/grid_pass.h"
#include "player/render/passes/mirror_pass.h"
#include "player/render/passes/occlusion_pass.h"
#include "player/render/passes/particle_pass.h"
#include "player/render/passes/stage_shadow_pass.h"
#include "player/render/passes/trail_pass.h"
#include "player/render/post/finish_pass.h"
#include "player/render/post/glow_pass.h"

namespace odori {

// Where one view is drawn.
struct Pane {
  Pane(glm::ivec2 size, int samples) : scene(size, samples) {}

  RenderTarget scene;
  ScratchTarget finished;  // Used only if the look has anything to do to the whole picture.
};

// Draws a FrameView by running the passes in order. It needs a current GlContext for as long as it lives.
class Renderer {
 public:
  // See GpuActors::load(). draw() does this itself if it has to.
  Warnings load(const FrameView& view, TexturesByModel ready = {}) {
    return actors_.load(view, std::move(ready));
  }

  // Whether anything that is loaded lacks a part for want of memory.
  bool lacks_memory() const { return actors_.lacks_memory(); }
  // Why the picture or the LUT of the look that was last drawn was left out. It is empty if all is well.
  std::string_view look_problem() const { return look_textures_.problem(); }

  // Returns whichever of the pane's targets has the picture.
  const RenderTarget& draw(const FrameView& view, const RenderSettings& chosen, Pane& pane);

 private:
  void draw_scene(const PassInput& input, const RenderTarget& target);
  GLuint draw_screen(const PassInput& input);

  GpuActors actors_;
  LookTextures look_textures_;
  Filters filters_;
  Casters casters_;
  DancerShadowPass dancer_shadows_;
  StageShadowPass stage_shadows_;
  ScratchTarget screen_{kColourAndDepth};
  MirrorPass mirror_;
  OcclusionPass occlusion_;
  GridPass grid_;
  ModelPass models_;
  ParticlePass particles_;
  TrailPass trails_;
  BackdropPass backdrop_;
  GlowPass glow_;
  FinishPass finish_;
};

}  // namespace odori
