#pragma once

#include <array>
#include <vector>

#include "base/transform.h"

namespace odori {

// Where there is scenery around the dance floor, in coarse cells. The floor itself is left out.
class Obstacles {
 public:
  // `floor` is the middle of the dance floor.
  explicit Obstacles(const glm::vec3& floor);

  void add_triangle(const std::array<glm::vec3, 3>& corners);

  // Whether a cell is taken anywhere between these distances from `origin`. `way` has unit length.
  bool blocks(const glm::vec3& origin, const glm::vec3& way, float from, float to) const;

 private:
  static constexpr float kCell = 1.5f;
  static constexpr glm::ivec3 kCells{192, 48, 192};

  static size_t index_of_cell(glm::ivec3 cell) {
    return (static_cast<size_t>(cell.y) * kCells.z + cell.z) * kCells.x + cell.x;
  }

  glm::vec3 corner_;
  std::vector<bool> is_taken_;                    // Empty until something is added.
  std::vector<std::array<glm::vec3, 3>> pieces_;  // Scratch space.
  int64_t splits_left_ = 8'000'000;               // A stage of absurd triangles must not take for ever.
};

}  // namespace odori
