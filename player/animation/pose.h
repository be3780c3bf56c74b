#pragma once

#include <cstdint>
#include <vector>

#include "formats/model/model.h"

namespace odori {

// Everything about a model that changes with time. Sized once; posing never allocates.
struct Pose {
  explicit Pose(const Model& model)
      : own(model.bones.size()),
        local(model.bones.size()),
        model_from_bone(model.bones.size()),
        physics_weights(model.bones.size(), 1),
        keyed_morph_weights(model.morphs.size()),
        morph_weights(model.morphs.size()),
        ik_enabled(model.ik_chains.size(), 1) {}

  glm::vec3 place_of(BoneIndex bone) const { return model_from_bone[bone].translation; }

  // By bone. The first two are relative to the rest pose, in the parent's axes.
  std::vector<Transform> own;    // Key, morphs and IK.
  std::vector<Transform> local;  // The same with the bone's append, or what physics made of it.
  std::vector<Transform> model_from_bone;
  std::vector<float> physics_weights;  // 1 leaves a simulated bone to physics, 0 to its keys.

  // By morph.
  std::vector<float> keyed_morph_weights;
  std::vector<float> morph_weights;  // After groups and flips.

  std::vector<uint8_t> ik_enabled;  // By chain.
  bool visible = true;
  float opacity = 1;  // Only an accessory's keys change these two.
  bool has_shadows = true;
  Transform placement;  // What the root bones hang from.
  // The model is shown this many times its size, about the origin. Bones and physics keep the model's own
  // units, so colliders, joints and radii all scale with it.
  float scale = 1;

  bool operator==(const Pose&) const = default;
};

// At the size that the model is shown.
inline Transform world_from_bone(const Pose& pose, BoneIndex bone) {
  return {pose.model_from_bone[bone].rotation, pose.place_of(bone) * pose.scale};
}

}  // namespace odori
