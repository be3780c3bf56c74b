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

// The parent or the append source that the step goes by, or kNone.
inline BoneIndex leader_of(BoneStep step, const std::vector<Bone>& bones) {
  const Bone& bone = bones[step.bone];
  return step.kind == BoneStep::Kind::kPlace ? bone.parent : bone.append.value_or(Append{}).source;
}

}  // namespace odori
