#include "physics/settings/fit_colliders.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/percentile.h"

namespace odori {
namespace {

using Points = std::vector<glm::vec3>;

constexpr size_t kFewestPoints = 8;

// One for each small cube that has any, so that a finely modelled face or button counts for no more than its
// size.
Points thin_out(Points points, float cube) {
  const auto cell = [&](const glm::vec3& point) {
    return std::array{std::floor(point.x / cube), std::floor(point.y / cube), std::floor(point.z / cube)};
  };
  std::ranges::stable_sort(points, {}, cell);
  points.erase(std::ranges::unique(points, {}, cell).begin(), points.end());
  return points;
}

// The direction in which the points spread most, by power iteration.
glm::vec3 long_axis(const Points& points, const glm::vec3& centre) {
  glm::vec3 axis = glm::normalize(glm::vec3(0.3f, -1, 0.2f));
  for (int round = 0; round < 16; ++round) {
    glm::vec3 spread(0);
    for (const glm::vec3& point : points) spread += (point - centre) * glm::dot(point - centre, axis);
    if (glm::length(spread) > 1e-9f) axis = glm::normalize(spread);
  }
  return axis;
}

std::optional<Collider> fit_capsule(const Model& model, BoneIndex bone, Points points, float unit) {
  points = thin_out(std::move(points), 0.25f * unit);
  if (points.size() < kFewestPoints) return std::nullopt;
  glm::vec3 centre(0);
  for (const glm::vec3& point : points) centre += point / static_cast<float>(points.size());
  const glm::vec3 axis = long_axis(points, centre);
  std::vector<float> along;
  std::vector<float> across;
  for (const glm::vec3& point : points) {
    along.push_back(glm::dot(point - centre, axis));
    across.push_back(glm::length(point - centre - axis * along.back()));
  }
  const float radius = percentile(across, 0.65f);
  // The rounded ends overhang a little, to meet those of the next bones.
  const float from = percentile(along, 0.02f) + 0.7f * radius;
  const float to = percentile(along, 0.98f) - 0.7f * radius;
  centre -= model.bones[bone].position;
  if (from >= to) return Collider{bone, centre + axis * (from + to) / 2.0f, std::nullopt, radius};
  return Collider{bone, centre + axis * from, centre + axis * to, radius};
}

Points points_of(const Model& model, const Skin& skin, BoneIndex bone) {
  Points points;
  for (const VertexIndex vertex : skin.owned[bone]) points.push_back(model.vertices[vertex].position);
  return points;
}

}  // namespace

std::vector<Collider> fit_colliders(const Model& model, const Skin& skin, const Chains& chains) {
  std::vector<bool> swings(model.bones.size());
  for (const BoneIndex bone : skin.parents_first) {
    const BoneIndex parent = model.bones[bone].parent;
    swings[bone] = chains.segment_of[bone] != kNone || (parent != kNone && swings[parent]);
  }
  // Fingers, eyes and twist bones hand their vertices to their parents.
  std::vector<Points> handed(model.bones.size());
  std::vector<Collider> colliders;
  for (const BoneIndex index : skin.parents_first | std::views::reverse) {
    if (swings[index]) continue;
    const Bone& bone = model.bones[index];
    Points points = points_of(model, skin, index);
    points.insert(points.end(), handed[index].begin(), handed[index].end());
    const std::optional<Collider> collider = fit_capsule(model, index, points, skin.unit);
    if (collider && collider->radius > 0.3f * skin.unit && !bone.fixed_axis) {
      colliders.push_back(*collider);
    } else if (bone.parent != kNone) {
      handed[bone.parent].insert(handed[bone.parent].end(), points.begin(), points.end());
    }
  }
  std::ranges::reverse(colliders);
  return colliders;
}

Collider fit_collider(const Model& model, const Skin& skin, BoneIndex bone) {
  return fit_capsule(model, bone, points_of(model, skin, bone), skin.unit)
      .value_or(Collider{.bone = bone, .radius = 0.5f * skin.unit});
}

}  // namespace odori
