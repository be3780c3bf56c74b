#include "player/animation/mesh_morphs.h"

#include <algorithm>

#include "player/animation/morphs.h"

namespace odori {
namespace {

// Calls `visit(vertex, offset)` for each entry of each active vertex or UV morph.
template <typename Visit>
void for_each_offset(const Model& model, const std::vector<float>& weights, Visit visit) {
  for_each_active<VertexMorph>(model, weights, [&](const VertexMorph& morph, float weight) {
    for (const VertexShift& shift : morph.entries) visit(shift.vertex, {.position = shift.offset * weight});
  });
  for_each_active<UvMorph>(model, weights, [&](const UvMorph& morph, float weight) {
    for (const UvShift& shift : morph.entries) {
      if (morph.channel == 0) visit(shift.vertex, {.uv = glm::vec2(shift.offset) * weight});
      if (morph.channel == 1) visit(shift.vertex, {.extra_uv = shift.offset * weight});
    }
  });
}

}  // namespace

// Clears and sums again rather than adding differences, whose rounding would depend on the frames shown
// before.
VertexRange MeshMorphs::set_weights(const Model& model, std::span<const float> weights) {
  VertexRange changed;
  if (std::ranges::equal(weights, weights_)) return changed;
  const auto touch = [&](VertexIndex vertex) -> VertexOffset& {
    changed = {std::min(changed.begin, vertex), std::max(changed.end, vertex + 1)};
    return offsets_[vertex];
  };
  for_each_offset(model, weights_,
                  [&](VertexIndex vertex, const VertexOffset& /*old*/) { touch(vertex) = {}; });
  std::ranges::copy(weights, weights_.begin());
  for_each_offset(model, weights_, [&](VertexIndex vertex, const VertexOffset& offset) {
    VertexOffset& sum = touch(vertex);
    sum.position += offset.position;
    sum.uv += offset.uv;
    sum.extra_uv += offset.extra_uv;
  });
  return changed;
}

}  // namespace odori
