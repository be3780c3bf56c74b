#include "player/animation/bounds.h"

#include <algorithm>
#include <cassert>

#include <glm/gtc/quaternion.hpp>

namespace odori {

std::vector<Box> measure_bone_boxes(const Model& model) {
  std::vector<bool> is_drawn(model.vertices.size());
  size_t first = 0;
  for (const Material& material : model.materials) {
    for (const VertexIndex vertex : std::span(model.indices).subspan(first, material.index_count)) {
      if (material.shading.diffuse.a > 0) is_drawn[vertex] = true;
    }
    first += material.index_count;
  }

  std::vector<Box> boxes(model.bones.size());
  for (size_t index = 0; index < model.vertices.size(); ++index) {
    if (!is_drawn[index]) continue;
    const Vertex& vertex = model.vertices[index];
    const BoneIndex bone = heaviest_bone(vertex);
    boxes[bone].include(vertex.position - model.bones[bone].position);
  }
  if (std::ranges::all_of(boxes, &Box::empty)) std::ranges::fill(boxes, Box{glm::vec3(0), glm::vec3(0)});
  return boxes;
}

Box posed_bounds(std::span<const Box> bone_boxes, const Pose& pose) {
  assert(bone_boxes.size() == pose.model_from_bone.size());
  Box bounds;
  for (size_t bone = 0; bone < bone_boxes.size(); ++bone) {
    const Box& box = bone_boxes[bone];
    if (box.empty()) continue;
    const glm::mat3 axes = glm::mat3_cast(pose.model_from_bone[bone].rotation);
    const glm::vec3 centre = pose.model_from_bone[bone] * box.centre();
    const glm::vec3 reach =
        glm::mat3(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])) * box.size() / 2.0f;
    bounds.include(Box{(centre - reach) * pose.scale, (centre + reach) * pose.scale});
  }
  return bounds;
}

}  // namespace odori
