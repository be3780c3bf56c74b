#pragma once

#include <vector>

#include "formats/model/model.h"

namespace odori {

// How a model's mesh lies on its bones. Worked out once, as it takes a pass over every vertex.
struct Skin {
  explicit Skin(const Model& model);

  // Of the vertices that `bone` owns, relative to it. Zero if there are none.
  glm::vec3 centre_of(BoneIndex bone, const Model& model) const;

  std::vector<std::vector<VertexIndex>> owned;  // By bone: the vertices that it has the most weight on.
  std::vector<bool> shows;  // By bone: whether turning it moves the mesh, if only by way of other bones.
  std::vector<BoneIndex> parents_first;  // Every bone.

  // The model's height over the usual 20. Distances that are built in are multiples of this.
  float unit = 1;
};

}  // namespace odori
