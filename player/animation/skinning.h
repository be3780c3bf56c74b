// Skinning on the CPU, for measuring the mesh and for keeping cameras out of it. The renderer skins on the
// GPU, and its shader is tested against this.
#pragma once

#include <span>

#include "formats/model/model.h"

namespace odori {

// What a bone does to the points that it carries: from where they rest to where they are.
inline Transform skin_transform(const Transform& model_from_bone, const glm::vec3& rest_position) {
  return {model_from_bone.rotation, model_from_bone * -rest_position};
}

// The points that an SDEF vertex's pivot follows on its two bones. With the raw R0 and R1 in their place
// the mesh would be dented even at rest.
std::array<glm::vec3, 2> sdef_anchors(const Vertex& vertex);

struct SkinnedVertex {
  glm::vec3 position{0};
  glm::vec3 normal{0};
};

// `skins` holds the skin_transform() of every bone.
SkinnedVertex skin_vertex(const Vertex& vertex, const glm::vec3& morph_offset,
                          std::span<const Transform> skins);

}  // namespace odori
