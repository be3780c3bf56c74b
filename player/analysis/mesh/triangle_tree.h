#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "formats/model/model.h"
#include "player/animation/bounds.h"

namespace odori {

using Triangle = std::array<VertexIndex, 3>;
using TriangleIndex = int32_t;
using Corners = std::array<glm::vec3, 3>;

inline Corners corners_of(const Triangle& triangle, std::span<const glm::vec3> points) {
  return {points[triangle[0]], points[triangle[1]], points[triangle[2]]};
}

// Its length is twice the area.
inline glm::vec3 normal_of(const Corners& corners) {
  return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
}

// A bounding volume hierarchy over a mesh that deforms. It is built once on the rest pose, and only its
// boxes follow the mesh.
class TriangleTree {
 public:
  using Pair = std::array<TriangleIndex, 2>;

  // `members` are indices into `triangles`.
  TriangleTree(std::span<const Triangle> triangles, std::vector<TriangleIndex> members,
               std::span<const glm::vec3> rest);

  // Comes before the two queries.
  void refit(std::span<const glm::vec3> points);

  // Appends the pairs of a triangle of this tree and one of the other whose boxes touch, until there are
  // `most` pairs. It may leave out two triangles that lie wholly within `apart` of each other at rest.
  void find_pairs(const TriangleTree& other, float apart, size_t most, std::vector<Pair>& pairs) const;

  // Whether the ray meets either face of any triangle.
  bool blocks(const glm::vec3& origin, const glm::vec3& direction, std::span<const glm::vec3> points) const;

 private:
  // A node's first child comes straight after it. A leaf is one triangle.
  struct Node {
    Box box;
    int32_t end = 0;       // The first node that is not below it.
    int32_t leaf = kNone;  // An index into members_ and corners_.
  };

  struct Search;

  void build(std::span<TriangleIndex> members, std::span<const glm::vec3> centres);
  void descend(int32_t ours, int32_t theirs, const Search& search) const;

  std::vector<TriangleIndex> members_;
  std::vector<Triangle> corners_;
  std::vector<Node> nodes_;
  std::vector<Box> rest_boxes_;  // By node.
};

}  // namespace odori
