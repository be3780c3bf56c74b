#include "physics/verlet/weave.h"

#include "physics/verlet/lane_packing.h"
#include "physics/verlet/patches.h"

namespace odori {

namespace {

// The shares of an error that are undone in a substep, at a weave of 1.
constexpr float kShearFirmness = 0.3f;
constexpr float kBendFirmness = 0.4f;

constexpr float kFreeSlant = 0.05f;
// In the model's units, in a substep: about five times gravity. A leg is stronger than that.
constexpr float kStrongestShear = 0.008f;

struct Quad {
  Quad(const std::array<LaneIndices, 4>& corners, const Row* particles)
      : head(gather(particles, corners[0])),
        tail(gather(particles, corners[1])),
        other_head(gather(particles, corners[2])),
        other_tail(gather(particles, corners[3])) {
    const Wide3 diagonal = other_tail.xyz - head.xyz;
    const Wide3 counter = tail.xyz - other_head.xyz;
    per_down = 1.0f / length(diagonal + counter);
    per_across = 1.0f / length(diagonal - counter);
    down = (diagonal + counter) * per_down;
    across = (diagonal - counter) * per_across;
    normal = normalize(cross(down, across));
  }

  Wide4 head;
  Wide4 tail;
  Wide4 other_head;
  Wide4 other_tail;
  Wide3 down;  // These three are of unit length.
  Wide3 across;
  Wide3 normal;
  Wide per_down;  // One over twice its size.
  Wide per_across;
};

// Moves the two ends of a line in opposite ways.
void shift_ends(const Wide3& shift, Wide4& from, Wide4& to) {
  from.xyz -= shift * from.w;
  to.xyz += shift * to.w;
}

void resist_shear(Wide rest_slant, Wide firmness, float unit, Quad& quad) {
  const Wide slant = dot(quad.down, quad.across);
  const Wide3 by_down = (quad.across - quad.down * slant) * quad.per_down;
  const Wide3 by_across = (quad.down - quad.across * slant) * quad.per_across;
  const Wide3 diagonal = by_down + by_across;
  const Wide3 counter = by_down - by_across;
  const Wide give = (quad.head.w + quad.other_tail.w) * dot(diagonal, diagonal) +
                    (quad.other_head.w + quad.tail.w) * dot(counter, counter);
  const Wide error = clamp(slant, rest_slant - kFreeSlant, rest_slant + kFreeSlant) - slant;
  const Wide most = 2 * kStrongestShear * unit / (length(diagonal) + length(counter));
  const Wide amount = clamp(error * firmness / (give + 1e-12f), -most, most);
  shift_ends(diagonal * amount, quad.head, quad.other_tail);
  shift_ends(counter * amount, quad.other_head, quad.tail);
}

void resist_bending(const Wide3& rest_splay, Wide firmness, Quad& quad) {
  const Wide3 one = quad.tail.xyz - quad.head.xyz;
  const Wide3 other = quad.other_tail.xyz - quad.other_head.xyz;
  const Wide per_one = 1.0f / length(one);
  const Wide per_other = 1.0f / length(other);
  const Wide3 wanted =
      quad.down * rest_splay.x + quad.normal * rest_splay.y + cross(quad.normal, quad.down) * rest_splay.z;
  const Wide give = (quad.head.w + quad.tail.w) * per_one * per_one +
                    (quad.other_head.w + quad.other_tail.w) * per_other * per_other;
  const Wide3 error = (other * per_other - one * per_one - wanted) * (firmness / (give + 1e-12f));
  shift_ends(error * per_one, quad.head, quad.tail);
  shift_ends(error * per_other, quad.other_tail, quad.other_head);
}

}  // namespace

Weave::Weave(const SwingRig& rig, const RodLayout& layout) : unit_(rig.skin.unit) {
  const std::vector<ClothPatch> patches = find_patches(rig, layout);
  std::vector<std::array<int32_t, 4>> corners;
  std::vector<Row> rest(2 * static_cast<size_t>(layout.slot_count()), Row(0.0f));
  for (const ClothPatch& patch : patches) {
    corners.push_back(patch.corners);
    for (size_t corner = 0; corner < patch.corners.size(); ++corner)
      rest[patch.corners[corner]] = row_of(patch.rest[corner]);
  }
  for (const PackedLanes<4>& lanes : pack_into_lanes(corners, layout)) {
    const Wide weave = lanes.each([&](size_t patch) { return patches[patch].weave * patches[patch].weave; });
    // A sleeve must shear, to hang from an arm that is raised.
    const Wide shear = lanes.each([&](size_t patch) {
      return is_in_arm(rig.model, rig.chains.segments[patches[patch].segments[0]].anchor) ? 0
                                                                                          : kShearFirmness;
    });
    const Quad quad(lanes.corners, rest.data());
    const Wide3 splay =
        normalize(quad.other_tail.xyz - quad.other_head.xyz) - normalize(quad.tail.xyz - quad.head.xyz);
    batches_.push_back(
        {lanes.corners,
         shear * weave,
         kBendFirmness * weave,
         dot(quad.down, quad.across),
         {dot(splay, quad.down), dot(splay, quad.normal), dot(splay, cross(quad.normal, quad.down))}});
  }
}

void Weave::keep_shape(Rods& rods) const {
  Row* particles = rods.particles().data();
  for (const Batch& batch : batches_) {
    Quad quad(batch.corners, particles);
    resist_shear(batch.slant, batch.shear_firmness, unit_, quad);
    resist_bending(batch.splay, batch.bend_firmness, quad);
    scatter(quad.head, batch.corners[0], particles);
    scatter(quad.tail, batch.corners[1], particles);
    scatter(quad.other_head, batch.corners[2], particles);
    scatter(quad.other_tail, batch.corners[3], particles);
  }
}

}  // namespace odori
