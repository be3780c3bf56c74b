#include "player/analysis/hands/body_hull.h"

#include <algorithm>
#include <cmath>

#include "player/animation/skinning.h"

namespace odori {
namespace {

glm::vec2 spoke_way(int spoke, int spokes) {
  const float radians = 2 * kPi * static_cast<float>(spoke) / static_cast<float>(spokes);
  return {rounded::cos(radians), rounded::sin(radians)};
}

float cross_of(glm::vec2 a, glm::vec2 b) { return a.x * b.y - a.y * b.x; }

// Adds where the triangle crosses that height, seen from above.
void add_crossing(const std::array<glm::vec3, 3>& corners, float height,
                  std::vector<std::array<glm::vec2, 2>>& segments) {
  std::array<glm::vec2, 2> segment{};
  size_t found = 0;
  for (size_t edge = 0; edge < 3; ++edge) {
    const glm::vec3& from = corners[edge];
    const glm::vec3& to = corners[(edge + 1) % 3];
    if ((from.y < height) == (to.y < height)) continue;
    const glm::vec3 point = glm::mix(from, to, (height - from.y) / (to.y - from.y));
    segment[found++] = {point.x, point.z};
  }
  if (found == 2) segments.push_back(segment);
}

}  // namespace

// Each spoke ends at the outermost layer that lies close upon the others, so a coat counts and a satchel does
// not.
BodyHull::Slice BodyHull::slice_of(std::span<const Segment> segments, float unit) {
  Slice slice;
  if (segments.empty()) return slice;
  // The middle of the outline's length, so that a finely modelled button does not draw it aside.
  float total = 1e-9f;
  for (const auto& [from, to] : segments) {
    slice.centre += glm::distance(from, to) * (from + to) / 2.0f;
    total += glm::distance(from, to);
  }
  slice.centre /= total;
  std::vector<float> hits;
  for (int spoke = 0; spoke < kSpokes; ++spoke) {
    const glm::vec2 way = spoke_way(spoke, kSpokes);
    hits.clear();
    for (const auto& [from, to] : segments) {
      const float before = cross_of(way, from - slice.centre);
      const float after = cross_of(way, to - slice.centre);
      if ((before < 0) != (after < 0))
        hits.push_back(glm::dot(way, glm::mix(from, to, before / (before - after)) - slice.centre));
    }
    std::ranges::sort(hits);
    float& radius = slice.radii[spoke];
    for (const float hit : hits) {
      if (hit > 0 && (radius < 0.6f * unit || hit < radius + 0.35f * unit)) radius = hit;
    }
  }
  return slice;
}

BodyHull::BodyHull(const Model& model, const Skin& skin, std::vector<BoneIndex> spine,
                   const std::vector<bool>& flesh, glm::vec2 heights)
    : spine_(std::move(spine)), heights_(heights) {
  for (const BoneIndex bone : spine_) pivots_.push_back(model.bones[bone].position);
  std::vector<bool> is_flesh(model.vertices.size());
  for (size_t bone = 0; bone < flesh.size(); ++bone) {
    for (const VertexIndex vertex : skin.owned[bone]) is_flesh[vertex] = flesh[bone];
  }
  std::vector<std::array<glm::vec3, 3>> triangles;
  for (size_t first = 0; const Material& material : model.materials) {
    const size_t end = first + material.index_count;
    const bool is_solid = material.primitive == Primitive::kTriangles && material.shading.diffuse.a > 0.5f;
    for (; is_solid && first + 2 < end; first += 3) {
      const auto corners = std::span(model.indices).subspan(first, 3);
      if (std::ranges::any_of(corners, [&](VertexIndex vertex) { return is_flesh[vertex]; }))
        triangles.push_back({model.vertices[corners[0]].position, model.vertices[corners[1]].position,
                             model.vertices[corners[2]].position});
    }
    first = end;
  }
  std::vector<Segment> segments;
  for (int index = 0; index < kSlices; ++index) {
    segments.clear();
    const float height = glm::mix(heights.x, heights.y, (static_cast<float>(index) + 0.5f) / kSlices);
    for (const auto& triangle : triangles) add_crossing(triangle, height, segments);
    slices_[index] = slice_of(segments, skin.unit);
  }
}

glm::vec3 BodyHull::way_out_at_rest(const glm::vec3& point) const {
  const float row = (point.y - heights_.x) / (heights_.y - heights_.x) * kSlices;
  if (!std::isfinite(row) || row < 0 || row >= kSlices) return glm::vec3(0);
  const Slice& slice = slices_[static_cast<size_t>(row)];
  const glm::vec2 off = glm::vec2(point.x, point.z) - slice.centre;
  if (!(glm::length(off) < std::ranges::max(slice.radii))) return glm::vec3(0);
  const float around = (rounded::atan2(off.y, off.x) / (2 * kPi) + 1) * kSpokes;
  const auto spoke = static_cast<int>(around);
  const float radius =
      glm::mix(slice.radii[spoke % kSpokes], slice.radii[(spoke + 1) % kSpokes], glm::fract(around));
  if (glm::length(off) >= radius) return glm::vec3(0);

  // Straight out from the middle is not always the shortest way: a chest is wide and flat.
  glm::vec3 best = direction_of({off.x, 0, off.y}, -kAxisZ) * (radius - glm::length(off));
  for (int other = 0; other < kSpokes; ++other) {
    const glm::vec2 way = spoke_way(other, kSpokes) * slice.radii[other] - off;
    if (slice.radii[other] > 0 && glm::length(way) < glm::length(best)) best = {way.x, 0, way.y};
  }
  return best;
}

glm::vec3 BodyHull::way_out(const glm::vec3& point, const Pose& pose) const {
  for (size_t index = spine_.size(); index-- > 0;) {
    const Transform skin = skin_transform(pose.model_from_bone[spine_[index]], pivots_[index]);
    const glm::vec3 at_rest = inverse(skin) * point;
    if (index == 0 || at_rest.y >= pivots_[index].y) return skin.rotation * way_out_at_rest(at_rest);
  }
  return glm::vec3(0);
}

}  // namespace odori
