#pragma once

#include "player/animation/ik_settings.h"

namespace odori {

// The limbs on one side of a body, picked out of its HumanoidMap. Any bone may be kNone.
struct BodySide {
  Side which;
  const char* word;  // "left" or "right".
  BoneIndex shoulder, arm, elbow, wrist;
  BoneIndex thigh, knee, ankle, toe;
  BoneIndex foot_goal, toe_goal;

  bool has_arm() const { return arm != kNone && elbow != kNone && wrist != kNone; }
  bool has_leg() const { return thigh != kNone && knee != kNone && ankle != kNone; }
};

struct Humanoid : HumanoidMap {
  std::array<BodySide, 2> sides;  // Left, then right.
};

// The model's own map, with the user's `names` put over it.
Humanoid find_humanoid(const Model& model, const NameMap& names);

// The first of the model's chains with this goal, or kNone.
int32_t chain_with_goal(const Model& model, BoneIndex goal);

// How far a knee is from the line from hip to ankle, and which way.
inline glm::vec3 knee_offset(const glm::vec3& hip, const glm::vec3& knee, const glm::vec3& ankle) {
  return across(direction_of(ankle - hip), knee - hip);
}

// From the ankle to the tip of the toes, at rest. It is guessed if no bone marks that.
glm::vec3 toe_offset(const Model& model, const BodySide& side);

// Thigh and shin, at rest.
float leg_length(const Model& model, const BodySide& side);

}  // namespace odori
