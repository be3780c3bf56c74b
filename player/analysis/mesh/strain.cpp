#include "player/analysis/mesh/strain.h"

#include <algorithm>
#include <map>

namespace odori {
namespace {

constexpr float kMostStrain = 0.25f;
constexpr float kCosineOfCrease = 0.7071f;  // A change of 45 degrees.
constexpr float kSideAllowance = 0.02f;  // In the model's units. A side this short cannot be seen to strain.

glm::vec3 unit_or_zero(const glm::vec3& vector) { return vector / (glm::length(vector) + 1e-20f); }

}  // namespace

StrainGauge::StrainGauge(const ClothMesh& mesh) : mesh_(mesh), areas_(mesh.part_count) {
  for (TriangleIndex index = 0; index < count_of(mesh.triangles); ++index) {
    const float area = glm::length(normal_of(corners_of(mesh.triangles[index], mesh.rest))) / 2;
    if (mesh.parts[index] == kNone || area == 0) continue;
    patches_.push_back({index, area, sides_of(index, mesh.rest)});
    areas_[mesh.parts[index]] += area;
  }
  find_hinges();
}

// Models repeat a vertex where the texture has a seam, so vertices in one place count as one.
void StrainGauge::find_hinges() {
  using Place = std::array<float, 3>;
  const auto place_of = [&](VertexIndex vertex) {
    return Place{mesh_.rest[vertex].x, mesh_.rest[vertex].y, mesh_.rest[vertex].z};
  };
  const std::vector<glm::vec3> normals = unit_normals(mesh_.rest);
  std::map<std::pair<Place, Place>, int32_t> patch_by_edge;
  for (int32_t patch = 0; patch < count_of(patches_); ++patch) {
    const Triangle& triangle = mesh_.triangles[patches_[patch].triangle];
    for (size_t corner = 0; corner < 3; ++corner) {
      const VertexIndex from = triangle[corner];
      const VertexIndex to = triangle[(corner + 1) % 3];
      patch_by_edge[{place_of(from), place_of(to)}] = patch;
      const auto neighbour = patch_by_edge.find({place_of(to), place_of(from)});
      if (neighbour == patch_by_edge.end()) continue;
      Hinge& hinge = hinges_.emplace_back(Hinge{{patch, neighbour->second}, from, to});
      hinge.fold = fold_of(hinge, normals, mesh_.rest);
    }
  }
}

std::vector<glm::vec3> StrainGauge::unit_normals(std::span<const glm::vec3> points) const {
  std::vector<glm::vec3> normals(patches_.size());
  std::ranges::transform(patches_, normals.begin(), [&](const Patch& patch) {
    return unit_or_zero(normal_of(corners_of(mesh_.triangles[patch.triangle], points)));
  });
  return normals;
}

glm::vec3 StrainGauge::sides_of(TriangleIndex triangle, std::span<const glm::vec3> points) const {
  const auto [a, b, c] = corners_of(mesh_.triangles[triangle], points);
  return glm::vec3(glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)) +
         kSideAllowance * mesh_.unit;
}

glm::vec2 StrainGauge::fold_of(const Hinge& hinge, std::span<const glm::vec3> normals,
                               std::span<const glm::vec3> points) {
  const glm::vec3& one = normals[hinge.patches[0]];
  const glm::vec3& other = normals[hinge.patches[1]];
  return {glm::dot(one, other),
          glm::dot(glm::cross(one, other), unit_or_zero(points[hinge.to] - points[hinge.from]))};
}

std::vector<Strain> StrainGauge::measure(std::span<const glm::vec3> points) const {
  const std::vector<glm::vec3> normals = unit_normals(points);
  std::vector<bool> is_creased(patches_.size());
  for (const Hinge& hinge : hinges_) {
    if (glm::dot(fold_of(hinge, normals, points), hinge.fold) < kCosineOfCrease)
      is_creased[hinge.patches[0]] = is_creased[hinge.patches[1]] = true;
  }

  std::vector<Strain> strains(mesh_.part_count);
  for (size_t index = 0; const Patch& patch : patches_) {
    Strain& strain = strains[mesh_.parts[patch.triangle]];
    const glm::vec3 change = glm::abs(sides_of(patch.triangle, points) / patch.sides - 1.0f);
    if (std::max({change.x, change.y, change.z}) > kMostStrain) strain.crumpled += patch.area;
    if (is_creased[index++]) strain.creased += patch.area;
  }
  return strains;
}

}  // namespace odori
