#pragma once

#include "player/render/gl/render_target.h"
#include "player/render/gl/screen_pass.h"

namespace odori {

// The size for a step of an effect that has that many lines in a picture of 720. In a larger picture it has
// no more, so that it costs no more and looks the same.
glm::ivec2 working_size(glm::ivec2 picture, int lines);

// The two ends of a blur.
struct BlurTargets {
  explicit BlurTargets(ColourStorage storage = ColourStorage::kBytes) : across({storage}), down({storage}) {}

  ScratchTarget across;
  ScratchTarget down;
};

// Shrinks and blurs pictures. Each member returns the target that it has drawn.
class Filters {
 public:
  struct Shrinking {
    float overlap = 1;     // How many of the new texels wide the box is that each one averages.
    bool squares = false;  // Whether colours are multiplied by themselves first.
    GLuint weights = 0;    // If there is such a texture, its red says which texels count.
  };

  Filters();

  const RenderTarget& shrink(const RenderTarget& source, glm::ivec2 size, ScratchTarget& into,
                             const Shrinking& how);
  const RenderTarget& shrink(const RenderTarget& source, glm::ivec2 size, ScratchTarget& into) {
    return shrink(source, size, into, Shrinking{});
  }

  // A Gaussian, with its standard deviation in texels. The source may be `into.down`.
  const RenderTarget& blur(const RenderTarget& source, float deviation, BlurTargets& into);

 private:
  ScreenPass shrinking_;
  ScreenPass blurring_;
};

}  // namespace odori
