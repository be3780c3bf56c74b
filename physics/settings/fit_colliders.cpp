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

// The axes of a bone's skin: across its width, across its depth, and along it.
glm::mat3 principal_axes(const Points& points) {
  glm::vec3 centre(0);
  for (const glm::vec3& point : points) centre += point / static_cast<float>(points.size());
  const glm::vec3 along = long_axis(points, centre);
  Points flattened = points;
  for (glm::vec3& point : flattened) point -= along * glm::dot(point - centre, along);
  // Points in a straight line have no width to go by.
  const glm::vec3 depth =
      glm::normalize(glm::cross(along, long_axis(flattened, centre) + glm::vec3(1e-3f, 2e-3f, 3e-3f)));
  return {glm::cross(depth, along), depth, along};
}

// All but the stray points, along the principal axes.
struct Extent {
  glm::vec3 centre{0};
  glm::vec3 half_size{0};
};

Extent extent_of(std::span<const glm::vec3> points) {
  constexpr float kStrays = 0.02f;
  Extent extent;
  std::vector<float> places(points.size());
  for (int axis = 0; axis < 3; ++axis) {
    std::ranges::transform(points, places.begin(), [&](const glm::vec3& point) { return point[axis]; });
    const float least = percentile(places, kStrays);
    const float most = percentile(places, 1 - kStrays);
    extent.centre[axis] = (least + most) / 2;
    extent.half_size[axis] = (most - least) / 2;
  }
  return extent;
}

// One tapered capsule for a limb, and two side by side for something flat such as a chest.
std::vector<Collider> fit_capsules(const Model& model, BoneIndex bone, Points points, float unit) {
  points = thin_out(std::move(points), 0.25f * unit);
  if (points.size() < kFewestPoints) return {};
  const glm::mat3 axes = principal_axes(points);
  for (glm::vec3& point : points) point = (point - model.bones[bone].position) * axes;
  std::ranges::stable_sort(points, {}, [](const glm::vec3& point) { return point.z; });
  const Extent whole = extent_of(points);
  const std::array halves{extent_of(std::span(points).first(points.size() / 2)),
                          extent_of(std::span(points).last(points.size() / 2))};
  const glm::vec3 size = halves[0].half_size + halves[1].half_size;
  const bool is_flat = size.x > 1.3f * size.y && size.x - size.y > 0.4f * unit;

  glm::vec2 radii(0);
  for (int end = 0; end < 2; ++end) {
    const glm::vec3& half = halves[end].half_size;
    radii[end] = std::max(is_flat ? std::min(half.x, half.y) : (half.x + half.y) / 2, 0.1f * unit);
  }
  // The rounded ends overhang a little, to meet those of the next bones.
  glm::vec2 along = whole.centre.z + glm::vec2(-1, 1) * (whole.half_size.z - 0.7f * radii);
  if (along[0] > along[1]) along = glm::vec2((along[0] + along[1]) / 2);
  const auto place = [&](int end, float side) {
    const float share = (along[end] - halves[0].centre.z) / (halves[1].centre.z - halves[0].centre.z + 1e-6f);
    return axes * (glm::mix(halves[0].centre, halves[1].centre, share) +
                   kAxisX * side * (halves[end].half_size.x - radii[end]));
  };
  const auto capsule = [&](float side) {
    return Collider{.bone = bone,
                    .offset = place(0, side),
                    .tip = place(1, side),
                    .radius = radii[0],
                    .taper = radii[1] / radii[0]};
  };
  return is_flat ? std::vector{capsule(-1), capsule(1)} : std::vector{capsule(0)};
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
    const std::vector<Collider> capsules = fit_capsules(model, index, points, skin.unit);
    if (!capsules.empty() && thickest_radius(capsules.front()) > 0.3f * skin.unit && !bone.fixed_axis) {
      colliders.insert(colliders.end(), capsules.begin(), capsules.end());
    } else if (bone.parent != kNone) {
      handed[bone.parent].insert(handed[bone.parent].end(), points.begin(), points.end());
    }
  }
  std::ranges::reverse(colliders);
  return colliders;
}

Collider fit_collider(const Model& model, const Skin& skin, BoneIndex bone) {
  const std::vector<Collider> capsules = fit_capsules(model, bone, points_of(model, skin, bone), skin.unit);
  return capsules.empty() ? Collider{.bone = bone, .radius = 0.5f * skin.unit} : capsules.front();
}

}  // namespace odori
