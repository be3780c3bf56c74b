#include "player/analysis/mesh/crossings.h"

#include <algorithm>
#include <numbers>

namespace odori {
namespace {

// In the model's units.
constexpr float kApart = 0.6f;  // Two places that are nearer than this at rest are meant to touch.
constexpr float kCover = 0.2f;  // A surface this far in front of a crossing hides it.

// A line of sight is a bundle of three rays, so a chink or a glancing view does not count as one. Each ray is
// moved this far sideways and up.
constexpr std::array<glm::vec2, 3> kRayOffsets{{{0, 0.04f}, {-0.035f, -0.02f}, {0.035f, -0.02f}}};

// Only a mesh that has collapsed into one place comes near it.
constexpr size_t kMostPairs = 500'000;

constexpr float kDiagonal = std::numbers::sqrt2_v<float> / 2;
constexpr std::array<glm::vec3, 8> kViews{{{0, 0, -1},
                                           {kDiagonal, 0, -kDiagonal},
                                           {1, 0, 0},
                                           {kDiagonal, 0, kDiagonal},
                                           {0, 0, 1},
                                           {-kDiagonal, 0, kDiagonal},
                                           {-1, 0, 0},
                                           {-kDiagonal, 0, -kDiagonal}}};

// The stretch of a line that lies in a triangle.
struct Chord {
  struct End {
    float along;  // The line.
    glm::vec3 place;
    glm::vec3 rest;
  };

  std::array<End, 2> ends;  // In the order of the line.

  End at(float along) const {
    const float share = (along - ends[0].along) / (ends[1].along - ends[0].along);
    return {along, glm::mix(ends[0].place, ends[1].place, share),
            glm::mix(ends[0].rest, ends[1].rest, share)};
  }
};

struct Face {
  Face(const Triangle& vertices, std::span<const glm::vec3> points)
      : triangle(vertices), corners(corners_of(vertices, points)), normal(normal_of(corners)) {}

  Triangle triangle;
  Corners corners;
  glm::vec3 normal;
};

// Where the plane of `knife` cuts `face`, if it does. `line` is the direction that their planes share.
std::optional<Chord> cut(const Face& face, const Face& knife, const glm::vec3& line,
                         std::span<const glm::vec3> rest) {
  std::array<float, 3> heights{};
  for (size_t corner = 0; corner < 3; ++corner)
    heights[corner] = glm::dot(face.corners[corner] - knife.corners[0], knife.normal);
  Chord chord{};
  size_t found = 0;
  for (size_t from = 0; from < 3; ++from) {
    const size_t to = (from + 1) % 3;
    if ((heights[from] < 0) == (heights[to] < 0)) continue;
    const float share = heights[from] / (heights[from] - heights[to]);
    const glm::vec3 place = glm::mix(face.corners[from], face.corners[to], share);
    chord.ends[found++] = {glm::dot(place - face.corners[0], line), place,
                           glm::mix(rest[face.triangle[from]], rest[face.triangle[to]], share)};
  }
  if (found == 0) return std::nullopt;
  if (chord.ends[0].along > chord.ends[1].along) std::swap(chord.ends[0], chord.ends[1]);
  return chord;
}

// Möller, "A Fast Triangle-Triangle Intersection Test", 1997: each triangle has a chord on the line that
// their planes share, and they cross where the chords overlap.
std::optional<Crossing> cross_faces(const Face& one, const Face& other, const ClothMesh& mesh) {
  const glm::vec3 line = glm::cross(one.normal, other.normal);
  const std::optional<Chord> ours = cut(one, other, line, mesh.rest);
  std::optional<Chord> theirs = ours ? cut(other, one, line, mesh.rest) : std::nullopt;
  if (!ours || !theirs) return std::nullopt;
  for (Chord::End& end : theirs->ends) end.along += glm::dot(other.corners[0] - one.corners[0], line);

  const float from = std::max(ours->ends[0].along, theirs->ends[0].along);
  const float to = std::min(ours->ends[1].along, theirs->ends[1].along);
  const float middle = (from + to) / 2;
  if (from < to && glm::distance(ours->at(middle).rest, theirs->at(middle).rest) > kApart * mesh.unit)
    return Crossing{ours->at(from).place, ours->at(to).place};
  return std::nullopt;
}

}  // namespace

CrossingFinder::CrossingFinder(const ClothMesh& mesh) : mesh_(mesh) {
  for (const std::vector<TriangleIndex>& cloth : mesh.cloth)
    trees_.emplace_back(mesh.triangles, cloth, mesh.rest);
  trees_.emplace_back(mesh.triangles, mesh.body, mesh.rest);
  trees_.emplace_back(mesh.triangles, mesh.seams, mesh.rest);
}

// The views that face the place most squarely are tried first.
std::optional<glm::vec3> CrossingFinder::find_line_of_sight(const glm::vec3& place, const glm::vec3& outwards,
                                                            std::span<const glm::vec3> points) const {
  const auto best =
      std::ranges::max_element(kViews, {}, [&](const glm::vec3& view) { return glm::dot(view, outwards); }) -
      kViews.begin();
  for (const int turn : {0, 1, 7, 2, 6, 3, 5, 4}) {
    const glm::vec3& view = kViews[(best + turn) % kViews.size()];
    const auto is_blocked = [&](const glm::vec2& offset) {
      const glm::vec3 origin =
          place + (view * kCover + glm::cross(view, kAxisY) * offset.x + kAxisY * offset.y) * mesh_.unit;
      return std::ranges::any_of(trees_,
                                 [&](const TriangleTree& tree) { return tree.blocks(origin, view, points); });
    };
    if (std::ranges::none_of(kRayOffsets, is_blocked)) return view;
  }
  return std::nullopt;
}

std::span<const Crossing> CrossingFinder::find(std::span<const glm::vec3> points) {
  for (TriangleTree& tree : trees_) tree.refit(points);
  pairs_.clear();
  for (size_t hanger = 0; hanger < kHangerCount; ++hanger) {
    for (size_t other = hanger + 1; other <= kHangerCount; ++other)
      trees_[hanger].find_pairs(trees_[other], kApart * mesh_.unit, kMostPairs, pairs_);
  }

  glm::vec3 centre(0);
  for (const glm::vec3& point : points) centre += point / static_cast<float>(points.size());
  crossings_.clear();
  for (const auto [one, other] : pairs_) {
    const std::optional<Crossing> line =
        cross_faces({mesh_.triangles[one], points}, {mesh_.triangles[other], points}, mesh_);
    if (!line) continue;
    if (const std::optional<glm::vec3> view =
            find_line_of_sight(line->middle(), line->middle() - centre, points))
      crossings_.push_back(
          {line->from, line->to, mesh_.parts[one], mesh_.parts[other], *view, mesh_.regions[other]});
  }
  return crossings_;
}

}  // namespace odori
