#include "physics/verlet/bead_batch.h"

#include <algorithm>
#include <cmath>

#include "physics/verlet/shapes.h"

namespace odori {
namespace {

constexpr float kIgnored = -1e9f;

// The share of its depth that a bead is pushed out by in a substep. With more, one that is squeezed between
// two colliders rattles.
constexpr float kUsualFirmness = 0.4f;
// A skirt between a hand and a leg must give way to the leg.
constexpr float kFirmestLeg = 0.8f;
constexpr float kHandOnSkirt = 0.6f;  // Times the usual.

using BeadLanes = std::array<Bead, kLanes>;

class BeadLayout {
 public:
  BeadLayout(const SwingRig& rig, const RodLayout& rods) : rig_(rig), rods_(rods) {}

  // Only the first `count` lanes are real.
  BeadBatch batch_of(const BeadLanes& beads, int count) const {
    BeadBatch batch;
    for (int lane = 0; const Bead& bead : beads) {
      const BodyIndex body = rig_.chains.segments[bead.segment].body;
      batch.bodies[lane] = body == kNone ? nullptr : &rig_.model.bodies[body];
      batch.roots[lane] = rods_.head_of(top_of(bead.segment));
      batch.slots[lane] = rods_.slots[bead.segment];
      batch.from[lane] = bead.linked == kNone ? rods_.head_of(bead.segment) : batch.slots[lane];
      batch.to[lane++] = rods_.slots[bead.linked == kNone ? bead.segment : bead.linked];
    }
    batch.along = pack([&](int lane) { return beads[lane].along; });
    batch.offset = pack_rows([&](int lane) { return beads[lane].offset; }).xyz;
    batch.outwards = pack_rows([&](int lane) { return rig_.outsides[beads[lane].segment]; }).xyz;
    batch.drop = pack([&](int lane) {
      return glm::distance(beads[lane].rest, rig_.chains.segments[top_of(beads[lane].segment)].head);
    });
    batch.radius = pack([&](int lane) { return lane < count ? beads[lane].radius : kIgnored; });
    batch.firmness = pack([&](int lane) {
      return kUsualFirmness * rounded::pow(rig_.values[beads[lane].segment].collision, 4.0f);
    });
    for (int32_t shape = 0; shape < count_of(rig_.settings.colliders) + rig_.settings.floor; ++shape)
      batch.encounters.push_back(meet(beads, batch, shape));
    return batch;
  }

 private:
  SegmentIndex top_of(SegmentIndex segment) const {
    while (rig_.chains.segments[segment].parent != kNone) segment = rig_.chains.segments[segment].parent;
    return segment;
  }

  bool is_skirt(SegmentIndex segment) const { return rig_.outsides[segment] != glm::vec3(0); }

  bool is_leg_under(SegmentIndex segment, const Collider* collider) const {
    return collider && is_skirt(segment) &&
           is_under_skirt(rig_.model, rig_.chains.segments[segment], collider->bone);
  }

  Encounter meet(const BeadLanes& beads, const BeadBatch& batch, int32_t index) const {
    const Collider* collider =
        index < count_of(rig_.settings.colliders) ? &rig_.settings.colliders[index] : nullptr;
    const Shape shape =
        collider ? place_collider(*collider, {.translation = rig_.model.bones[collider->bone].position})
                 : Shape{};
    const Wide3 rest = pack_rows([&](int lane) { return beads[lane].rest; }).xyz;
    const Clearance at_rest = clearance(widen(shape), rest);
    const auto ignores = [&](SegmentIndex segment) {
      return segment != kNone &&
             std::ranges::binary_search(collider ? collider->excludes : rig_.settings.floor_excludes,
                                        rig_.chains.segments[segment].bone);
    };
    const Wide radius = pack([&](int lane) {
      const Bead& bead = beads[lane];
      return ignores(bead.segment) || ignores(bead.linked) ? kIgnored : lanes_of(batch.radius)[lane];
    });
    const Wide is_limb =
        pack([&](int lane) { return is_leg_under(beads[lane].segment, collider) ? 1.0f : 0.0f; });
    const WideMask is_leg = (is_limb > Wide(0.0f)) & (radius > Wide(kIgnored));
    const WideMask is_level = (rest.y > Wide(std::min(shape.start.y, shape.end.y) - shape.radius)) &
                              (rest.y < Wide(std::max(shape.start.y, shape.end.y) + shape.radius));
    const WideMask covers =
        dot(at_rest.normal, batch.outwards) > Wide(shape.kind == Shape::Kind::kCapsule ? 0.1f : 2.0f);
    const Wide firmness = pack([&](int lane) {
      const SegmentIndex segment = beads[lane].segment;
      const float usual = lanes_of(batch.firmness)[lane];
      if (is_leg_under(segment, collider)) return std::min(3 * usual, kFirmestLeg);
      return is_skirt(segment) && collider && is_in_arm(rig_.model, collider->bone) ? kHandOnSkirt * usual
                                                                                    : usual;
    });
    const Wide is_hair_on_arm = pack([&](int lane) {
      return collider && is_in_arm(rig_.model, collider->bone) &&
                     rig_.kinds[beads[lane].segment] == PartKind::kHair
                 ? 1.0f
                 : 0.0f;
    });
    const Wide lift = pack([&](int lane) { return rig_.values[beads[lane].segment].lift; });
    return {index,
            radius - xsimd::max(radius - at_rest.distance, Wide(0.0f)) * (1.0f - lift),
            firmness,
            is_leg,
            is_leg & is_level & covers,
            is_hair_on_arm > Wide(0.0f)};
  }

  const SwingRig& rig_;
  const RodLayout& rods_;
};

}  // namespace

bool is_ignored(const Encounter& encounter) { return !xsimd::any(encounter.spacing > Wide(kIgnored)); }

Encounter meet_obstacle(const BeadBatch& batch, const RigidBody& body, int32_t shape) {
  const Wide spacing = pack([&](int lane) {
    return batch.bodies[lane] && !collide(*batch.bodies[lane], body) ? kIgnored
                                                                     : lanes_of(batch.radius)[lane];
  });
  return {shape, spacing, batch.firmness, WideMask(false), WideMask(false), WideMask(false)};
}

std::vector<BeadBatch> lay_out_beads(const SwingRig& rig, const RodLayout& layout) {
  const std::vector<Bead> beads = string_beads(rig);
  const BeadLayout builder(rig, layout);
  std::vector<BeadBatch> batches;
  for (int first = 0; first < count_of(beads); first += kLanes) {
    const int count = std::min(kLanes, count_of(beads) - first);
    BeadLanes lanes;
    for (int lane = 0; lane < kLanes; ++lane) lanes[lane] = beads[first + std::min(lane, count - 1)];
    batches.push_back(builder.batch_of(lanes, count));
  }
  return batches;
}

}  // namespace odori
