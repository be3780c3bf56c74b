#include "physics/verlet/patches.h"

#include <algorithm>
#include <cmath>

namespace odori {

std::vector<ClothPatch> find_patches(const SwingRig& rig, const RodLayout& layout) {
  std::vector<ClothPatch> patches;
  for (const RingLink& link : rig.settings.links) {
    const SegmentIndex a = rig.chains.segment_of[link.a];
    const SegmentIndex b = rig.chains.segment_of[link.b];
    const Segment& one = rig.chains.segments[a];
    const Segment& other = rig.chains.segments[b];
    const glm::vec3 down = glm::normalize(one.tail - one.head);
    const glm::vec3 across = other.head + other.tail - one.head - one.tail;
    const bool are_side_by_side = glm::dot(down, glm::normalize(other.tail - other.head)) > 0.5f &&
                                  std::abs(glm::dot(down, across)) < 0.8f * glm::length(across);
    if (rig.kinds[a] == PartKind::kHair || !are_side_by_side) continue;
    patches.push_back({{a, b},
                       {layout.head_of(a), layout.slots[a], layout.head_of(b), layout.slots[b]},
                       {one.head, one.tail, other.head, other.tail},
                       rig.kinds[a] == PartKind::kSkirt,
                       std::min(rig.values[a].weave, rig.values[b].weave)});
  }
  return patches;
}

}  // namespace odori
