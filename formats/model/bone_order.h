// The order in which bones can be posed, given that a parent or an append source may come later in the file.
#pragma once

#include <vector>

#include "formats/model/model.h"

namespace odori {

struct BoneStep {
  enum class Kind : uint8_t {
    kAppend,  // Works out an append bone's local transform from its source.
    kPlace,   // Works out a bone's model transform from its parent's.
  };

  BoneIndex bone = kNone;
  Kind kind = Kind::kPlace;
};

struct BoneOrder {
  std::vector<BoneStep> steps;  // Each comes after those that it reads.
  // The links that close a loop, for which that cannot hold: a bone's append, or for kPlace its parent.
  // Without them there is no loop.
  std::vector<BoneStep> looped;
};

// Parents and append sources must be in range.
BoneOrder order_bones(const std::vector<Bone>& bones);

// Indices into Model::ik_chains, in the order of solving: by physics phase, then layer, then goal bone.
std::vector<int32_t> order_ik_chains(const Model& model);

// Whether MMD poses the one bone before the other. It goes by physics phase, then layer, then number.
bool is_deformed_before(const Model& model, BoneIndex one, BoneIndex other);

// Raises bones to later layers until MMD poses each after all that it follows. Chains stay in their order.
void put_deform_order_right(Model& model);

}  // namespace odori
