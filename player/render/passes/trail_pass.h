#pragma once

#include "player/animation/frame_view.h"
#include "player/render/gl/gl_object.h"
#include "player/render/gl/program.h"

namespace odori {

// Draws a view's trails over everything else, so that a tip can be followed behind the body.
class TrailPass {
 public:
  TrailPass();

  void draw(const FrameView& view, const glm::mat4& clip_from_world, float aspect) const;

 private:
  Program program_;
  GlBuffer points_;
  GlVertexArray inputs_;
};

}  // namespace odori
