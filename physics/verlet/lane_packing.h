#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "physics/verlet/rod_batch.h"

namespace odori {

// Up to four constraints with no particle in common, so that they can be solved at once.
template <size_t kCorners>
struct PackedLanes {
  std::array<LaneIndices, kCorners> corners{};  // Particles.
  std::vector<size_t> constraints;              // By lane.

  // Gives `value(constraint)` in each lane that has one, and 0 in the rest.
  template <typename Value>
  Wide each(Value value) const {
    return pack([&](int lane) { return lane < count_of(constraints) ? value(constraints[lane]) : 0.0f; });
  }
};

// Puts each constraint, given by its particles, in the first batch that has room for it.
template <size_t kCorners>
std::vector<PackedLanes<kCorners>> pack_into_lanes(
    const std::vector<std::array<int32_t, kCorners>>& constraints, const RodLayout& layout) {
  // The head of the first rod is pinned, so it can fill the lanes that are left over.
  PackedLanes<kCorners> empty;
  for (LaneIndices& corner : empty.corners) corner.fill(layout.slot_count());
  std::vector<PackedLanes<kCorners>> batches;
  for (size_t index = 0; index < constraints.size(); ++index) {
    const auto clashes = [&](size_t other) {
      return std::ranges::find_first_of(constraints[other], constraints[index]) != constraints[other].end();
    };
    auto batch = std::ranges::find_if(batches, [&](const PackedLanes<kCorners>& other) {
      return count_of(other.constraints) < kLanes && std::ranges::none_of(other.constraints, clashes);
    });
    if (batch == batches.end()) batch = batches.insert(batch, empty);
    for (size_t corner = 0; corner < kCorners; ++corner)
      batch->corners[corner][batch->constraints.size()] = constraints[index][corner];
    batch->constraints.push_back(index);
  }
  return batches;
}

}  // namespace odori
