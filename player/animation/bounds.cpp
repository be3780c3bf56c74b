#include "player/animation/bounds.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include <glm/gtc/quaternion.hpp>

namespace odori {

float measure_reach(const Model& model) {
  // The furthest vertex within each power of two, which saves sorting them all.
  constexpr int kLeastPower = 4;
  std::array<float, 128> furthest{};
  for (const Vertex& vertex : model.vertices) {
    const float distance = glm::distance(vertex.position, kDancersMiddle);
    float& slot = furthest[std::clamp(std::ilogb(distance), kLeastPower, 127)];
    slot = std::max({slot, distance, 1.0f});
  }
  float reach = 0;
  for (const float distance : furthest) {
    if (reach > 0 && distance > 4 * std::max(reach, 16.0f)) break;
    reach = std::max(reach, distance);
  }
  return reach;
}

std::vector<Box> measure_bone_boxes(const Model& model, const std::vector<bool>& sky, float reach) {
  std::vector<bool> is_drawn(model.vertices.size());
  size_t first = 0;
  for (size_t index = 0; const Material& material : model.materials) {
    const bool counts = !sky[index++] && material.shading.diffuse.a > 0;
    for (const VertexIndex vertex : std::span(model.indices).subspan(first, material.index_count)) {
      if (counts) is_drawn[vertex] = true;
    }
    first += material.index_count;
  }

  std::vector<Box> boxes(model.bones.size());
  for (size_t index = 0; index < model.vertices.size(); ++index) {
    const Vertex& vertex = model.vertices[index];
    if (!is_drawn[index] || glm::distance(vertex.position, kDancersMiddle) > reach) continue;
    const BoneIndex bone = heaviest_bone(vertex);
    boxes[bone].include(vertex.position - model.bones[bone].position);
  }
  if (std::ranges::all_of(boxes, &Box::empty)) std::ranges::fill(boxes, Box{glm::vec3(0), glm::vec3(0)});
  return boxes;
}

Box posed_bounds(std::span<const Box> bone_boxes, const Pose& pose, BoneIndex anchor, float reach) {
  assert(bone_boxes.size() == pose.model_from_bone.size());
  Box bounds;
  for (size_t bone = 0; bone < bone_boxes.size(); ++bone) {
    const Box& box = bone_boxes[bone];
    if (box.empty()) continue;
    const glm::mat3 axes = glm::mat3_cast(pose.model_from_bone[bone].rotation);
    const glm::vec3 centre = pose.model_from_bone[bone] * box.centre();
    if (glm::distance(centre, pose.place_of(anchor)) > reach) continue;
    const glm::vec3 half =
        glm::mat3(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])) * box.size() / 2.0f;
    bounds.include(Box{(centre - half) * pose.scale, (centre + half) * pose.scale});
  }
  return bounds;
}

}  // namespace odori
