#pragma once

#include "player/render/gl/render_target.h"

namespace odori {

// Pixels on their way from a RenderTarget. A graphics card sends them while it draws the next picture.
class ReadBack {
 public:
  void begin(const RenderTarget& target);
  // Waits for them. They are as OpenGL has them: see as_picture().
  Image finish() const;

 private:
  GlBuffer buffer_;
  glm::ivec2 size_{0};
};

}  // namespace odori
