#include "physics/verlet/beads.h"

#include <algorithm>
#include <cmath>

#include "physics/settings/rings.h"

namespace odori {
namespace {

constexpr int kMostInARow = 8;
constexpr int kMostOnMesh = 10;

// In the model's units.
constexpr float kMeshBeadRadius = 0.15f;
constexpr float kUncovered = 0.2f;  // Mesh that sticks out no further than this needs no bead.

// The radius of the thinnest sphere or capsule that the bone can meet.
float thinnest_for(BoneIndex bone, const SwingRig& rig) {
  float thinnest = 0.8f * rig.skin.unit;
  for (const Collider& collider : rig.settings.colliders) {
    if (!collider.box && !std::ranges::binary_search(collider.excludes, bone))
      thinnest = std::min(thinnest, collider.radius);
  }
  return std::max(thinnest, 0.1f * rig.skin.unit);
}

// Close enough together that a collider of radius `thinnest` cannot get between two. The last is at `to`.
void string_row(Bead bead, const glm::vec3& from, const glm::vec3& to, float thinnest,
                std::vector<Bead>& beads) {
  const float gaps = std::ceil(glm::distance(from, to) / (1.2f * (thinnest + bead.radius)));
  const int count = static_cast<int>(std::clamp<float>(gaps, 1, kMostInARow));
  for (int index = 1; index <= count; ++index) {
    bead.along = static_cast<float>(index) / static_cast<float>(count);
    bead.rest = glm::mix(from, to, bead.along);
    beads.push_back(bead);
  }
}

// Again and again, adds a bead at the vertex that sticks out furthest from those since `first`, or at
// the share `reach` of the way out to it.
void cover_mesh(const Model& model, const Skin& skin, const Segment& segment, float reach, size_t first,
                std::vector<Bead>& beads) {
  Bead bead = beads.back();
  const std::vector<VertexIndex>& vertices = skin.owned[segment.bone];
  std::vector<float> gaps(vertices.size());
  const auto position = [&](size_t index) { return model.vertices[vertices[index]].position; };
  const auto cover = [&](const glm::vec3& centre, float radius) {
    for (size_t index = 0; index < gaps.size(); ++index)
      gaps[index] = std::min(gaps[index], glm::distance(position(index), centre) - radius);
  };
  for (size_t index = 0; index < gaps.size(); ++index)
    gaps[index] = glm::distance(position(index), segment.head) - bead.radius;
  for (const Bead& other : std::span(beads).subspan(first)) cover(other.rest, other.radius);

  const glm::vec3 rod = segment.tail - segment.head;
  bead.radius = std::min(bead.radius, kMeshBeadRadius * skin.unit);
  for (int added = 0; added < kMostOnMesh && !gaps.empty(); ++added) {
    const auto furthest = std::ranges::max_element(gaps);
    if (*furthest < kUncovered * skin.unit) break;
    bead.rest = position(furthest - gaps.begin());
    bead.along = std::clamp(glm::dot(bead.rest - segment.head, rod) / glm::dot(rod, rod), 0.0f, 1.0f);
    cover(bead.rest, bead.radius);
    bead.offset = (bead.rest - segment.head - bead.along * rod) * reach;
    bead.rest = segment.head + bead.along * rod + bead.offset;
    beads.push_back(bead);
  }
}

}  // namespace

std::vector<Bead> string_beads(const SwingRig& rig) {
  const std::vector<Segment>& segments = rig.chains.segments;
  std::vector<Bead> beads;
  for (SegmentIndex index = 0; index < count_of(segments); ++index) {
    const Segment& segment = segments[index];
    if (rig.values[index].collision == 0) continue;
    const size_t first = beads.size();
    string_row({.segment = index, .radius = rig.values[index].radius}, segment.head, segment.tail,
               thinnest_for(segment.bone, rig), beads);
    cover_mesh(rig.model, rig.skin, segment, rig.values[index].mesh_cover, first, beads);
  }
  for (const RingLink& link : rig.settings.links) {
    const SegmentIndex a = rig.chains.segment_of[link.a];
    const SegmentIndex b = rig.chains.segment_of[link.b];
    if (rig.values[a].collision == 0 || rig.values[b].collision == 0) continue;
    // Elsewhere, a loose link is a tether with no cloth on it. With beads, it could loop round the body and
    // never come off.
    if (rig.kinds[a] != PartKind::kSkirt && link.slack > kClothSlack) continue;
    // Spaced for the link at full stretch, which is when a leg is pushing at it.
    string_row({.segment = a, .linked = b, .radius = std::min(rig.values[a].radius, rig.values[b].radius)},
               segments[a].tail, segments[b].tail,
               thinnest_for(link.a, rig) / (1 + std::min(link.slack, kClothSlack)), beads);
    beads.pop_back();  // The other rod has one there.
  }
  std::ranges::stable_sort(
      beads, {}, [&](const Bead& bead) { return std::pair(segments[bead.segment].root, bead.segment); });
  return beads;
}

}  // namespace odori
