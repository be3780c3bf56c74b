#pragma once

#include <array>
#include <span>
#include <vector>

#include "formats/model/model.h"

namespace odori {

// What morphs add to a vertex before skinning. Extra UVs 2 to 4 only feed effects, so are not kept.
struct VertexOffset {
  glm::vec3 position{0};
  glm::vec2 uv{0};
  glm::vec4 extra_uv{0};

  bool operator==(const VertexOffset&) const = default;
};

struct VertexRange {
  VertexIndex begin = UINT32_MAX;
  VertexIndex end = 0;

  bool empty() const { return begin >= end; }
};

// The sum of the vertex and UV morphs. Only a morph whose weight has changed costs anything, and yet the
// result depends on the latest weights alone: the sums are kept in fixed point, where taking away undoes
// adding exactly.
class MeshMorphs {
 public:
  explicit MeshMorphs(const Model& model);

  // Returns a range that holds every offset which changed.
  VertexRange set_weights(const Model& model, std::span<const float> weights);

  std::span<const VertexOffset> offsets() const { return offsets_; }

 private:
  // By vertex, up to the last that a morph moves. Unsigned, so that even an overflow can be undone.
  template <size_t kSize>
  using Sums = std::vector<std::array<uint64_t, kSize>>;

  std::vector<VertexOffset> offsets_;
  std::vector<float> weights_;
  std::vector<VertexRange> ranges_;  // By morph.
  Sums<3> positions_;
  Sums<2> uvs_;
  Sums<4> extra_uvs_;
};

}  // namespace odori
