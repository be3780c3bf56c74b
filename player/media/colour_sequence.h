#pragma once

#include <vector>

#include <glm/vec3.hpp>

#include "player/media/image.h"

namespace odori {

// For AutoLuminous, a sphere map can be a list of colours that a glow goes through.
class ColourSequence {
 public:
  ColourSequence() = default;
  // It is empty unless the bottom right pixel marks the image as one.
  explicit ColourSequence(const Image& sphere_map);

  // White if it is empty.
  glm::vec3 at(double seconds) const;

 private:
  std::vector<glm::vec3> colours_;
  double period_ = 1;  // Seconds.
  bool blends_ = false;
};

}  // namespace odori
