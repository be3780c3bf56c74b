#pragma once

#include "player/render/gl/gl_object.h"
#include "player/render/gl/program.h"
#include "player/render/passes/pass_input.h"

namespace odori {

// Draws a view's trails over everything else, so that a tip can be followed behind the body.
class TrailPass {
 public:
  TrailPass();

  void draw(const PassInput& input) const;

 private:
  Program program_;
  GlBuffer points_;
  GlVertexArray inputs_;
};

}  // namespace odori
