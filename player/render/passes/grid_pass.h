#pragma once

#include "player/render/gl/program.h"
#include "player/render/passes/pass_input.h"

namespace odori {

// Draws the floor grid. It writes no depth, so a stage's floor covers it without a fight.
class GridPass {
 public:
  GridPass();

  void draw(const PassInput& input) const;

 private:
  Program program_;
  GlVertexArray no_inputs_;
};

}  // namespace odori
