#include "physics/verlet/ring_links.h"

#include <algorithm>

#include "physics/verlet/bend.h"
#include "physics/verlet/lane_packing.h"

namespace odori {

RingLinks::RingLinks(const SwingRig& rig, const RodLayout& layout) {
  const std::vector<RingLink>& links = rig.settings.links;
  std::vector<std::array<int32_t, 2>> ends(links.size());
  std::ranges::transform(links, ends.begin(), [&](const RingLink& link) {
    return std::array{layout.slots[rig.chains.segment_of[link.a]],
                      layout.slots[rig.chains.segment_of[link.b]]};
  });
  for (const PackedLanes<2>& lanes : pack_into_lanes(ends, layout))
    batches_.push_back(
        {lanes.corners[0], lanes.corners[1], lanes.each([&](size_t link) { return 1 + links[link].slack; })});
}

void RingLinks::begin_step(const Rods& rods) {
  constexpr float kFold = 0.7f;  // Of its length, even with no slack.
  const Row* animated = rods.animated_particles().data();
  for (Batch& batch : batches_) {
    const Wide rest = length(gather(animated, batch.to).xyz - gather(animated, batch.from).xyz);
    batch.most = rest * batch.stretch;
    batch.least = rest * xsimd::max(2.0f - batch.stretch, Wide(0.0f)) * kFold;
  }
}

void RingLinks::keep_lengths(Rods& rods) const {
  for (const Batch& batch : batches_)
    keep_distance(batch.from, batch.to, batch.least, batch.most, rods.particles().data());
}

}  // namespace odori
