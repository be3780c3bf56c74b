#pragma once

#include <memory>
#include <vector>

#include "player/animation/frame_view.h"
#include "player/animation/render_settings.h"
#include "player/render/gl/render_target.h"
#include "player/render/passes/grid_pass.h"
#include "player/render/passes/mtoon_pass.h"
#include "player/render/passes/surface_pass.h"
#include "player/render/passes/trail_pass.h"

namespace odori {

// Draws a FrameView by running the passes in order. It needs a current GlContext for as long as it lives.
class Renderer {
 public:
  Renderer();

  // Uploads the actors that are new, and frees those that have gone. Returns the warnings about all their
  // textures, each with its model's file name. It decodes those that are not `ready`. draw() does this itself
  // if it has to.
  Warnings load(const FrameView& view, const TexturesByModel& ready = {});

  // Whether anything that is loaded lacks a part for want of memory.
  bool lacks_memory() const;

  // Leaves the target resolved.
  void draw(const FrameView& view, const RenderSettings& settings, const RenderTarget& target);

 private:
  void pose_actors(const FrameView& view);

  SkinningPrograms skinning_;
  Program flat_;  // Several passes share it, as a program takes a while to compile.
  GridPass grid_;
  SurfacePass surfaces_;
  MToonPass mtoon_;
  TrailPass trails_;
  std::optional<ShadowPass> shadows_;              // Made on first use, as its map is large.
  std::vector<std::unique_ptr<GpuActor>> actors_;  // Parallel to the view's.
  std::vector<const GpuActor*> visible_;
};

}  // namespace odori
