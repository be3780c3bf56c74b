#include "player/directing/obstacles.h"

#include <algorithm>

#include <glm/vector_relational.hpp>

namespace odori {

Obstacles::Obstacles(const glm::vec3& floor)
    : corner_(floor + glm::vec3(-kCell * kCells.x / 2, 1, -kCell * kCells.z / 2)) {}

// A triangle is halved until each piece is within a cell's width.
void Obstacles::add_triangle(const std::array<glm::vec3, 3>& corners) {
  is_taken_.resize(index_of_cell(kCells - 1) + 1);
  pieces_.push_back(
      {(corners[0] - corner_) / kCell, (corners[1] - corner_) / kCell, (corners[2] - corner_) / kCell});
  while (!pieces_.empty()) {
    auto [a, b, c] = pieces_.back();
    pieces_.pop_back();
    const glm::vec3 lower = glm::min(a, glm::min(b, c));
    const glm::vec3 upper = glm::max(a, glm::max(b, c));
    if (!glm::all(glm::lessThan(lower, glm::vec3(kCells))) ||
        !glm::all(glm::greaterThanEqual(upper, glm::vec3(0))))
      continue;
    if (glm::distance(b, c) > glm::distance(a, b)) std::swap(a, c);
    if (glm::distance(a, c) > glm::distance(a, b)) std::swap(b, c);
    if (glm::distance(a, b) > 1 && splits_left_-- > 0) {
      pieces_.push_back({a, (a + b) / 2.0f, c});
      pieces_.push_back({b, (a + b) / 2.0f, c});
      continue;
    }
    for (const glm::vec3& point : {a, b, c})
      is_taken_[index_of_cell(glm::clamp(point, glm::vec3(0), glm::vec3(kCells - 1)))] = true;
  }
}

bool Obstacles::blocks(const glm::vec3& origin, const glm::vec3& way, float from, float to) const {
  if (is_taken_.empty()) return false;
  constexpr float kStride = kCell / 4;
  const auto strides = static_cast<int>(std::clamp(to - from, 0.0f, kCell * kCells.x) / kStride);
  for (int stride = 0; stride <= strides; ++stride) {
    const glm::vec3 place = (origin + way * (from + kStride * static_cast<float>(stride)) - corner_) / kCell;
    if (glm::all(glm::greaterThanEqual(place, glm::vec3(0))) &&
        glm::all(glm::lessThan(place, glm::vec3(kCells))) && is_taken_[index_of_cell(place)])
      return true;
  }
  return false;
}

}  // namespace odori
