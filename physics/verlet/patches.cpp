#include "physics/verlet/patches.h"

#include <algorithm>
#include <cmath>

namespace odori {

std::vector<ClothPatch> find_patches(const Chains& chains, const SwingSettings& swing_settings,
                                     const RodLayout& layout) {
  const std::vector<PartKind> kinds = kinds_by_segment(chains, swing_settings);
  const std::vector<SwingValues> values = values_by_segment(chains, swing_settings);
  std::vector<ClothPatch> patches;
  for (const RingLink& link : swing_settings.links) {
    const SegmentIndex a = chains.segment_of[link.a];
    const SegmentIndex b = chains.segment_of[link.b];
    const Segment& one = chains.segments[a];
    const Segment& other = chains.segments[b];
    const glm::vec3 down = glm::normalize(one.tail - one.head);
    const glm::vec3 across = other.head + other.tail - one.head - one.tail;
    const bool are_side_by_side = glm::dot(down, glm::normalize(other.tail - other.head)) > 0.5f &&
                                  std::abs(glm::dot(down, across)) < 0.8f * glm::length(across);
    if (kinds[a] == PartKind::kHair || !are_side_by_side) continue;
    patches.push_back({{a, b},
                       {layout.head_of(a), layout.slots[a], layout.head_of(b), layout.slots[b]},
                       {one.head, one.tail, other.head, other.tail},
                       kinds[a] == PartKind::kSkirt,
                       std::min(values[a].weave, values[b].weave)});
  }
  return patches;
}

}  // namespace odori
