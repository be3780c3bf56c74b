#include "physics/verlet/layers.h"

#include <algorithm>
#include <map>
#include <optional>

#include "physics/verlet/patches.h"

namespace odori {

namespace {

// In the model's units.
constexpr float kWidestGap = 1.2f;
constexpr float kHighestRoot = 2;  // Above the skirt's. What hangs from higher up may swing right round it.

constexpr float kKeptGap = 0.8f;        // Of that at rest.
constexpr float kLayerFirmness = 0.5f;  // The share of an error that is undone in a substep.

using Corners = std::array<glm::vec3, 4>;

glm::vec3 normal_of(const Corners& corners) {
  const glm::vec3 normal = glm::cross(corners[3] - corners[0], corners[1] - corners[2]);
  return normal / (glm::length(normal) + 1e-12f);
}

glm::vec3 point_on(const Corners& corners, const glm::vec4& weights) {
  return corners[0] * weights[0] + corners[1] * weights[1] + corners[2] * weights[2] +
         corners[3] * weights[3];
}

// Of the corners, for about the nearest place on the patch.
glm::vec4 weights_under(const Corners& corners, const glm::vec3& point) {
  const auto share = [&](const glm::vec3& from, const glm::vec3& to) {
    return std::clamp(glm::dot(point - from, to - from) / (glm::dot(to - from, to - from) + 1e-12f), 0.0f,
                      1.0f);
  };
  const float down = share((corners[0] + corners[2]) / 2.0f, (corners[1] + corners[3]) / 2.0f);
  const float across = share(glm::mix(corners[0], corners[1], down), glm::mix(corners[2], corners[3], down));
  return {(1 - across) * (1 - down), (1 - across) * down, across * (1 - down), across * down};
}

// Where a tail lies on a piece of skirt at rest.
struct Resting {
  const ClothPatch* patch = nullptr;
  glm::vec4 weights{0};
  glm::vec3 away{0};
};

// By the leader of each piece that is near enough.
std::map<SegmentIndex, Resting> find_restings(const glm::vec3& tail, std::span<const ClothPatch> patches,
                                              std::span<const SegmentIndex> leaders, float unit) {
  std::map<SegmentIndex, Resting> nearest;
  for (const ClothPatch& patch : patches) {
    const glm::vec4 weights = weights_under(patch.rest, tail);
    const Resting resting{&patch, weights, tail - point_on(patch.rest, weights)};
    if (!patch.is_skirt || glm::length(resting.away) > kWidestGap * unit) continue;
    Resting& best = nearest.try_emplace(leaders[patch.segments[0]], resting).first->second;
    if (glm::length(resting.away) < glm::length(best.away)) best = resting;
  }
  // One that lies beside the cloth rather than on it is the other half of a coat, or the next tier.
  std::erase_if(nearest, [&](const auto& entry) {
    const Resting& resting = entry.second;
    return glm::length(glm::cross(resting.away, normal_of(resting.patch->rest))) > 0.4f * unit;
  });
  return nearest;
}

}  // namespace

Layers::Layers(const SwingRig& rig, const RodLayout& layout) {
  const std::vector<Segment>& segments = rig.chains.segments;
  const std::vector<SegmentIndex> leaders = find_piece_leaders(rig.chains, rig.settings.links);
  const std::vector<ClothPatch> patches = find_patches(rig, layout);

  // A flat patch cuts a corner off round cloth, so single tails mislead. Each pair of pieces takes a vote.
  using Pieces = std::pair<SegmentIndex, SegmentIndex>;
  std::map<Pieces, float> first_is_outer;
  std::vector<std::pair<SegmentIndex, Resting>> restings;
  for (SegmentIndex index = 0; index < count_of(segments); ++index) {
    if (rig.values[index].collision == 0 || is_in_arm(rig.model, segments[index].anchor)) continue;
    for (const auto& [piece, resting] :
         find_restings(segments[index].tail, patches, leaders, rig.skin.unit)) {
      const float rise = segments[leaders[index]].head.y - segments[piece].head.y;
      if (piece == leaders[index] || rise > kHighestRoot * rig.skin.unit) continue;
      const float outwards = glm::dot(resting.away, rig.outsides[resting.patch->segments[0]]);
      first_is_outer[{leaders[index], piece}] += outwards;
      first_is_outer[{piece, leaders[index]}] -= outwards;
      restings.emplace_back(index, resting);
    }
  }
  for (const auto& [index, resting] : restings) {
    const SegmentIndex under = resting.patch->segments[0];
    const glm::vec3 normal = normal_of(resting.patch->rest);
    const float side =
        glm::dot(normal, rig.outsides[under]) * first_is_outer[{leaders[index], leaders[under]}] < 0 ? -1 : 1;
    const float gap = side * glm::dot(resting.away, normal);
    overlays_.push_back({layout.slots[index], resting.patch->corners, resting.weights, side,
                         std::min(gap, kKeptGap * gap), rig.kinds[index] == PartKind::kSkirt ? 1.0f : 0.0f});
  }
}

void Layers::keep_order(Rods& rods) const {
  const std::span<Row> particles = rods.particles();
  for (const Overlay& overlay : overlays_) {
    Corners corners{};
    glm::vec4 moves = overlay.weights * overlay.patch_give;
    for (int corner = 0; corner < 4; ++corner) {
      corners[corner] = vector_in(particles[overlay.corners[corner]]);
      moves[corner] *= inverse_mass_in(particles[overlay.corners[corner]]);
    }
    const glm::vec3 normal = normal_of(corners) * overlay.side;
    const float shortfall =
        overlay.least_gap -
        glm::dot(vector_in(particles[overlay.tail]) - point_on(corners, overlay.weights), normal);
    if (shortfall <= 0) continue;
    const float own_move = inverse_mass_in(particles[overlay.tail]);
    const Row push = row_of(
        normal * (kLayerFirmness * shortfall / (own_move + glm::dot(moves, overlay.weights) + 1e-12f)));
    particles[overlay.tail] += push * own_move;
    for (int corner = 0; corner < 4; ++corner) particles[overlay.corners[corner]] -= push * moves[corner];
  }
}

}  // namespace odori
