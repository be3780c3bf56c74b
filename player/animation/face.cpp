#include "player/animation/face.h"

#include <algorithm>

namespace odori {

std::optional<Face> locate_face(const PreparedModel& prepared, const Pose& pose) {
  const Model& model = prepared.model();
  const BoneIndex head = model.humanoid.bone(HumanBone::kHead);
  if (head == kNone) return std::nullopt;
  const glm::vec3 pivot = model.bones[head].position;
  const float height = std::max(pivot.y, 1.0f);
  glm::vec3 to_eyes = glm::vec3(0, 0.05f, -0.04f) * height;

  // Eye bones tell the size of a large head, but some are put far from their eyes to make those turn less.
  const BoneIndex left = model.humanoid.bone(HumanBone::kEye, Side::kLeft);
  const BoneIndex right = model.humanoid.bone(HumanBone::kEye, Side::kRight);
  if (left != kNone && right != kNone) {
    const float rise = (model.bones[left].position.y + model.bones[right].position.y) / 2 - pivot.y;
    to_eyes *= std::clamp(rise / to_eyes.y, 0.7f, 5.0f);
  } else if (!prepared.bone_boxes[head].empty()) {
    const glm::vec3 size = prepared.bone_boxes[head].size();
    to_eyes *= std::clamp(0.3f * std::min({size.x, size.y, size.z}) / to_eyes.y, 1.0f, 5.0f);
  }
  return Face{pose.model_from_bone[head] * to_eyes * pose.scale,
              std::max(1.5f * glm::length(to_eyes), 0.09f * height) * pose.scale};
}

}  // namespace odori
