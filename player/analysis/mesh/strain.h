#pragma once

#include <span>
#include <vector>

#include "player/analysis/mesh/cloth_mesh.h"

namespace odori {

// Cloth can be kept off the body by ruining its shape. These are areas at rest, in square units.
struct Strain {
  float crumpled = 0;  // Of triangles with a side that is over a quarter longer or shorter than at rest.
  float creased = 0;   // Of triangles that have folded sharply against a neighbour, as in a zigzag hem.
};

class StrainGauge {
 public:
  // The mesh must outlive it.
  explicit StrainGauge(const ClothMesh& mesh);

  float area_of(PartIndex part) const { return areas_[part]; }

  // By part. `points` are from ClothMesh::skin().
  std::vector<Strain> measure(std::span<const glm::vec3> points) const;

 private:
  struct Patch {
    TriangleIndex triangle = 0;
    float area = 0;
    glm::vec3 sides{0};
  };

  // An edge that two patches share. The first has it running from `from` to `to`.
  struct Hinge {
    std::array<int32_t, 2> patches{};
    VertexIndex from = 0;
    VertexIndex to = 0;
    glm::vec2 fold{0};  // At rest: the cosine and the sine of the angle between the patches.
  };

  void find_hinges();
  std::vector<glm::vec3> unit_normals(std::span<const glm::vec3> points) const;
  glm::vec3 sides_of(TriangleIndex triangle, std::span<const glm::vec3> points) const;
  static glm::vec2 fold_of(const Hinge& hinge, std::span<const glm::vec3> normals,
                           std::span<const glm::vec3> points);

  const ClothMesh& mesh_;
  std::vector<Patch> patches_;
  std::vector<Hinge> hinges_;
  std::vector<float> areas_;
};

}  // namespace odori
