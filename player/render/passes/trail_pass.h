#pragma once

#include "player/render/gl/gl_object.h"
#include "player/render/gl/program.h"
#include "player/render/passes/pass_input.h"

namespace odori {

// Draws a view's trails over everything else, so that a tip can be followed behind the body. It
// also draws the view's crossings, but only where they are in sight.
class TrailPass {
 public:
  TrailPass();

  void draw(const PassInput& input) const;

 private:
  void draw_lines(std::span<const glm::vec4> points, const glm::vec3& colour, const PassInput& input) const;

  Program program_;
  GlBuffer points_;
  GlVertexArray inputs_;
};

}  // namespace odori
