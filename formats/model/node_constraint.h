#pragma once

#include <cstdint>

#include "base/transform.h"

namespace odori {

// A bone that follows another, as VRMC_node_constraint has it. Its axes are those of the model in its T-pose.
struct NodeConstraint {
  enum class Kind : uint8_t { kRotation, kRoll, kAim };

  Kind kind = Kind::kRotation;
  int32_t bone = -1;
  int32_t source = -1;
  int32_t source_parent = -1;  // As the file had it. The source's turn is measured against this bone.
  glm::vec3 axis = kAxisX;     // To roll about, or to aim.
  glm::quat bone_from_source = kNoRotation;
  float weight = 1;

  bool operator==(const NodeConstraint&) const = default;
};

}  // namespace odori
