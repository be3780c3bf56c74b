#pragma once

#include "formats/import/imported_file.h"
#include "formats/model/human_body.h"

namespace odori {

// Where each part of a body is on each frame of a clip, 30 to a second. A part that the body lacks has no
// frames.
struct Capture {
  size_t frames() const { return parts[kHipsPart].size(); }
  const Transform& at(HumanBone bone, Side side, size_t frame) const { return parts[{bone, side}][frame]; }
  // Halfway between the two sides, and the way from the right one to the left.
  glm::vec3 middle(HumanBone bone, size_t frame) const;
  glm::vec3 leftwards(HumanBone bone, size_t frame) const;

  void move_all(const Transform& movement);

  ByBodyPart<std::vector<Transform>> parts;
};

// In left-handed axes, with the file's own lengths. The map must have the hips. Throws an Error if it is too
// long.
Capture capture_clip(const ImportedFile& file, const HumanoidMap& body, const ImportedClip& clip);

// For each part, its own rotation in a T-pose. This is for a skeleton with no pose that looks like a body,
// such as one whose bones all lie along X. The map must be complete, and the capture upright.
ByBodyPart<glm::quat> infer_t_pose(const Capture& capture, const HumanoidMap& body);

}  // namespace odori
