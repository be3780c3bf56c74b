#pragma once

#include <cstdint>
#include <string>

namespace odori {

// Tells a model from the others for as long as odori runs, also through undo and a reload of its file.
// NOLINTNEXTLINE(performance-enum-size): the others are counted up from kNoModel.
enum class ModelId : uint32_t { kNoModel };

// Hangs a model, or one of its bones, from a bone of another model. MMD calls that an outside parent.
// Bones go by name, as BoneNames has them, so a link outlasts a change to either model. While the parent
// lacks its bone, the link lets go, and while the model lacks its own, the link is passed over.
struct ParentLink {
  ModelId parent = ModelId::kNoModel;  // With none, it lets go.
  std::string parent_bone;
  std::string bone;    // Empty for the whole model, whose Placement is then in the axes of the parent's bone.
  uint32_t frame = 0;  // It holds from here until the next link of the same bone.

  // Whether it holds the whole model from the start, as when a dancer carries a prop.
  bool is_plain() const { return bone.empty() && frame == 0; }
  bool operator==(const ParentLink&) const = default;
};

}  // namespace odori
