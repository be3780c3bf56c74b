#include "physics/verlet/ring_links.h"

#include <algorithm>

#include "physics/verlet/bend.h"

namespace odori {

RingLinks::RingLinks(std::span<const RingLink> links, const Chains& chains, const RodLayout& layout) {
  // The head of the first rod is pinned, so it can fill the lanes that are left over.
  LaneIndices idle{};
  idle.fill(layout.slot_count());
  for (const RingLink& link : links) {
    const Slot a = layout.slots[chains.segment_of[link.a]];
    const Slot b = layout.slots[chains.segment_of[link.b]];
    auto batch = std::ranges::find_if(batches_, [&](const Batch& other) {
      const auto is_shared = [&](Slot slot) { return slot == a || slot == b; };
      return other.filled < kLanes && std::ranges::none_of(other.from, is_shared) &&
             std::ranges::none_of(other.to, is_shared);
    });
    if (batch == batches_.end()) batch = batches_.insert(batch, {.from = idle, .to = idle});
    batch->from[batch->filled] = a;
    batch->to[batch->filled] = b;
    batch->stretch[batch->filled++] = 1 + link.slack;
  }
}

void RingLinks::begin_step(const Rods& rods) {
  constexpr float kFold = 0.7f;  // Of its length, even with no slack.
  const Row* animated = rods.animated_particles().data();
  for (Batch& batch : batches_) {
    const Wide rest = length(gather(animated, batch.to).xyz - gather(animated, batch.from).xyz);
    const Wide stretch = Wide::load_unaligned(batch.stretch.data());
    batch.most = rest * stretch;
    batch.least = rest * xsimd::max(2.0f - stretch, Wide(0.0f)) * kFold;
  }
}

void RingLinks::keep_lengths(Rods& rods) const {
  for (const Batch& batch : batches_)
    keep_distance(batch.from, batch.to, batch.least, batch.most, rods.particles().data());
}

}  // namespace odori
