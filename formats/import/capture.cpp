#include "formats/import/capture.h"

#include "base/limits.h"
#include "formats/model/mend_numbers.h"

namespace odori {

glm::vec3 Capture::middle(HumanBone bone, size_t frame) const {
  return (at(bone, Side::kLeft, frame).translation + at(bone, Side::kRight, frame).translation) / 2.0f;
}

glm::vec3 Capture::leftwards(HumanBone bone, size_t frame) const {
  return direction_of(at(bone, Side::kLeft, frame).translation - middle(bone, frame));
}

void Capture::move_all(const Transform& movement) {
  for (const BodyPart part : humanoid_parts()) {
    for (Transform& transform : parts[part]) transform = movement * transform;
  }
}

Capture capture_clip(const ImportedFile& file, const HumanoidMap& body, const ImportedClip& clip) {
  std::vector<bool> is_needed(file.nodes.size());
  for (const BodyPart part : humanoid_parts()) {
    for (const NodeIndex node : path_down(file.nodes, kNone, body[part])) is_needed[node] = true;
  }
  std::vector<NodeIndex> order = nodes_in_order(file.nodes);
  std::erase_if(order, [&](NodeIndex node) { return !is_needed[node]; });
  const uint32_t frames = clip.last_frame() + 1;
  require_within(kClipWorkLimit, frames * order.size());

  Capture capture;
  Placings pose(file.nodes.size());
  const glm::mat4 mirror = mirror_into_mmd();
  for (uint32_t frame = 0; frame < frames; ++frame) {
    for (const NodeIndex node : order) {
      const NodeIndex parent = file.nodes[node].parent;
      pose[node] =
          (parent == kNone ? mirror : pose[parent]) * clip.parent_from_node(node, frame / kFramesPerSecond);
    }
    for (const BodyPart part : humanoid_parts()) {
      if (body[part] == kNone) continue;
      mend(capture.parts[part]
               .emplace_back(Transform{rotation_of(pose[body[part]]), origin_of(pose[body[part]])})
               .translation);
    }
  }
  return capture;
}

}  // namespace odori
