#pragma once

#include <optional>
#include <span>
#include <vector>

#include "player/analysis/mesh/cloth_mesh.h"

namespace odori {

// A line along which a triangle of hair or cloth can be seen to cut another triangle.
struct Crossing {
  glm::vec3 from{0};
  glm::vec3 to{0};
  PartIndex part = kNone;
  PartIndex other = kNone;                 // The part that it goes through, or kNone for the body.
  glm::vec3 seen_from{0};                  // A level direction in which nothing hides it.
  BodyRegion region = BodyRegion::kTrunk;  // Where it goes through the body, if it does.

  glm::vec3 middle() const { return (from + to) / 2.0f; }
  float length() const { return glm::distance(from, to); }
};

// Finds where the body comes through hair and cloth, and where parts with different hangers go through each
// other. A cut counts if its two surfaces lie apart at rest, which leaves out seams, roots and linings, and
// if it is in sight from one of eight directions round the model.
class CrossingFinder {
 public:
  // The mesh must outlive it.
  explicit CrossingFinder(const ClothMesh& mesh);

  // `points` are from ClothMesh::skin(). The result holds until the next call.
  std::span<const Crossing> find(std::span<const glm::vec3> points);

 private:
  std::optional<glm::vec3> find_line_of_sight(const glm::vec3& place, const glm::vec3& outwards,
                                              std::span<const glm::vec3> points) const;

  const ClothMesh& mesh_;
  std::vector<TriangleTree> trees_;  // One for each hanger's cloth, then the body, then the seams.
  std::vector<TriangleTree::Pair> pairs_;
  std::vector<Crossing> crossings_;
};

}  // namespace odori
