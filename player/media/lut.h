// Colour look-up tables, from .cube files and from pictures.
#pragma once

#include <vector>

#include <glm/vec3.hpp>

#include "base/bytes.h"

namespace odori {

struct Lut {
  int side = 0;
  std::vector<glm::vec3> colours;  // Red changes fastest, then green, then blue.
  glm::vec3 lower{0};              // The inputs that the first and the last entry are for.
  glm::vec3 upper{1};
};

// Told apart by content. A picture may be a row, a column or a square of tiles, or a Hald image. Throws an
// Error.
Lut read_lut(ByteView bytes);

}  // namespace odori
