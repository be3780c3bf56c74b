#pragma once

#include <memory>
#include <vector>

#include "player/animation/frame_view.h"
#include "player/animation/render_settings.h"
#include "player/render/gl/render_target.h"
#include "player/render/passes/surface_pass.h"
#include "player/render/passes/trail_pass.h"

namespace odori {

// Draws a FrameView. It needs a current GlContext for as long as it lives.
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
  void cast_self_shadows(const FrameView& view, SurfaceLighting& lighting);
  void draw_grid(const glm::mat4& clip_from_world) const;
  void draw_ground_shadows(const SurfaceLighting& lighting) const;
  void draw_outlines(const Camera& camera, float aspect, float thickness,
                     const SurfaceLighting& lighting) const;

  SkinningPrograms skinning_;
  Program flat_;
  Program grid_;
  GlVertexArray no_inputs_;
  SurfacePass surfaces_;
  TrailPass trails_;
  std::optional<ShadowMap> shadow_map_;
  std::vector<std::unique_ptr<GpuActor>> actors_;  // Parallel to the view's.
  std::vector<const GpuActor*> visible_;
};

}  // namespace odori
