#pragma once

#include <span>
#include <vector>

#include "formats/model.h"

namespace odori {

// What morphs add to a vertex before skinning. Extra UVs 2 to 4 only feed custom effects, so are not kept.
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

// The sum of the vertex and UV morphs. It depends only on the latest weights, never on earlier ones.
class MeshMorphs {
 public:
  explicit MeshMorphs(const Model& model) : offsets_(model.vertices.size()), weights_(model.morphs.size()) {}

  // Returns a range that holds every offset which changed.
  VertexRange set_weights(const Model& model, std::span<const float> weights);

  std::span<const VertexOffset> offsets() const { return offsets_; }

 private:
  std::vector<VertexOffset> offsets_;
  std::vector<float> weights_;
};

}  // namespace odori
