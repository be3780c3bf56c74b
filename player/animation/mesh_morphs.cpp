#include "player/animation/mesh_morphs.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace odori {
namespace {

constexpr float kStepsPerUnit = 1 << 20;

uint64_t in_steps(float offset, float steps_per_offset) {
  constexpr float kMostSteps = 1e18f;  // 10^12 units, which is as far as a morph sends a part to hide it.
  return static_cast<int64_t>(std::min(std::max(offset * steps_per_offset, -kMostSteps), kMostSteps));
}

template <typename Shift, size_t kSize, typename Vector>
void reweigh(const std::vector<Shift>& shifts, float from, float to,
             std::vector<std::array<uint64_t, kSize>>& sums, std::span<VertexOffset> offsets,
             Vector VertexOffset::*field) {
  for (const Shift& shift : shifts) {
    for (int axis = 0; axis < Vector::length(); ++axis) {
      uint64_t& sum = sums[shift.vertex][axis];
      sum += in_steps(shift.offset[axis], to * kStepsPerUnit) -
             in_steps(shift.offset[axis], from * kStepsPerUnit);
      (offsets[shift.vertex].*field)[axis] = static_cast<float>(static_cast<int64_t>(sum)) / kStepsPerUnit;
    }
  }
}

VertexRange join(const VertexRange& a, const VertexRange& b) {
  return {std::min(a.begin, b.begin), std::max(a.end, b.end)};
}

template <typename Shift>
VertexRange range_of(const std::vector<Shift>& shifts) {
  VertexRange range;
  for (const Shift& shift : shifts) range = join(range, {shift.vertex, shift.vertex + 1});
  return range;
}

}  // namespace

MeshMorphs::MeshMorphs(const Model& model)
    : offsets_(model.vertices.size()), weights_(model.morphs.size()), ranges_(model.morphs.size()) {
  for (size_t morph = 0; morph < ranges_.size(); ++morph) {
    const MorphEffect& effect = model.morphs[morph].effect;
    const auto make_room = [&](const auto& shifts, auto& sums) {
      ranges_[morph] = range_of(shifts);
      sums.resize(std::max<size_t>(sums.size(), ranges_[morph].end));
    };
    if (const auto* moved = std::get_if<VertexMorph>(&effect)) make_room(moved->entries, positions_);
    const auto* slid = std::get_if<UvMorph>(&effect);
    if (slid && slid->channel == 0) make_room(slid->entries, uvs_);
    if (slid && slid->channel == 1) make_room(slid->entries, extra_uvs_);
  }
}

VertexRange MeshMorphs::set_weights(const Model& model, std::span<const float> weights) {
  assert(weights.size() == model.morphs.size());
  VertexRange changed;
  for (size_t morph = 0; morph < weights.size(); ++morph) {
    const float to = weights[morph];
    const float from = std::exchange(weights_[morph], to);
    if (from == to || ranges_[morph].empty()) continue;
    changed = join(changed, ranges_[morph]);
    const MorphEffect& effect = model.morphs[morph].effect;
    if (const auto* moved = std::get_if<VertexMorph>(&effect)) {
      reweigh(moved->entries, from, to, positions_, offsets_, &VertexOffset::position);
    } else if (const auto& slid = std::get<UvMorph>(effect); slid.channel == 0) {
      reweigh(slid.entries, from, to, uvs_, offsets_, &VertexOffset::uv);
    } else {
      reweigh(slid.entries, from, to, extra_uvs_, offsets_, &VertexOffset::extra_uv);
    }
  }
  return changed;
}

}  // namespace odori
