#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formats/model/motion.h"

namespace odori {

// Tells a model from the others for as long as odori runs, also through undo and a reload of its file.
// NOLINTNEXTLINE(performance-enum-size): the others are counted up from kNoModel.
enum class ModelId : uint32_t { kNoModel };

// Hangs a model, or one of its bones, from a bone of another model. MMD calls that an outside parent.
// Bones go by name, as BoneNames has them, so a link outlasts a change to either model. While the parent
// lacks its bone, the link lets go, and while the model lacks its own, the link is passed over.
struct ParentLink {
  ModelId parent = ModelId::kNoModel;  // With none, it lets go or is on the ground.
  std::string parent_bone;
  std::string bone;    // Empty for the whole model, whose Placement is then in the axes of the parent's bone.
  uint32_t frame = 0;  // It holds from here until the next link of the same bone.
  bool is_on_ground = false;  // It has no parent, and yet is free of the bones above it in its own model.
  Transform offset;           // Where it hangs, in the axes of the parent's bone.

  bool lets_go() const { return parent == ModelId::kNoModel && !is_on_ground; }

  // Whether it holds the whole model from the start, as when a dancer carries a prop.
  bool is_plain() const { return bone.empty() && frame == 0 && !is_on_ground && offset == Transform{}; }
  bool operator==(const ParentLink&) const = default;
};

// Has the camera follow a bone, from its frame until the next link.
struct CameraLink {
  ModelId parent = ModelId::kNoModel;  // With none, it lets go.
  std::string parent_bone;
  uint32_t frame = 0;
  // In the axes of that bone. Without one, the link is MMD's, and goes with the keys of the camera motion.
  std::optional<Camera> view;

  bool operator==(const CameraLink&) const = default;
};

}  // namespace odori
