// How the window's coordinates lie on the screen's pixels, of which there may be 1.25 or any other number to
// a unit.
#pragma once

#include <glm/vec2.hpp>

namespace odori {

// In the window's coordinates, from the top left.
struct Rect {
  glm::vec2 corner{0};
  glm::vec2 size{1};
};

// In pixels, from the bottom left.
struct PixelRect {
  glm::ivec2 corner{0};
  glm::ivec2 size{1};
};

class PixelGrid {
 public:
  // Takes the window's size, in both ways.
  void measure(glm::ivec2 units, glm::ivec2 pixels);

  // Pixels for each unit. Each size is rounded by itself, so their ratio wavers as the window is resized.
  // This does not.
  float density() const { return density_; }

  // The ratio itself, for each axis. It is a hair too large, so that no product with it is rounded down a
  // whole pixel.
  glm::vec2 ratio() const { return (glm::vec2(pixels_) + 0.01f) / glm::vec2(units_); }

  // Every pixel that it touches.
  PixelRect cover(const Rect& place) const;

 private:
  glm::ivec2 units_{1};
  glm::ivec2 pixels_{1};
  float density_ = 1;
};

}  // namespace odori
