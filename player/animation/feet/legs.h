// Moving the feet of a finished pose, and changing as little else as can be.
#pragma once

#include "player/animation/humanoid.h"
#include "player/animation/pose.h"
#include "player/animation/skeleton.h"

namespace odori {

// The heel is the ankle joint, about which dances turn a foot, and the toe is fixed to it.
struct Leg {
  glm::vec3 toe_in(const Transform& foot) const { return foot * toe; }
  // Of the toe or of the sole under the heel, whichever is lower. 0 is on the floor.
  float height_of(const Transform& foot) const;

  BodySide bones;
  int32_t chain = kNone;  // The model's own, to the foot goal.
  int32_t toe_chain = kNone;
  glm::vec3 toe{0};
  float ankle_height = 0;  // At rest.
  float toe_height = 0;
  PreparedChain limb;  // Knee and thigh, for the two-bone solver.
  std::vector<BoneStep> foot_followers;
  std::vector<BoneStep> goal_followers;
};

Leg prepare_leg(const Model& model, const Skeleton& skeleton, const BodySide& side);

struct Legs {
  float length() const { return sides[0].limb.reach; }

  std::array<Leg, 2> sides;
  BoneIndex centre = kNone;  // If it carries both.
  BoneIndex lower_body = kNone;
};

// Nothing unless it has two.
std::optional<Legs> find_legs(const Model& model, const Skeleton& skeleton, const Humanoid& body);

// In the axes of Pose::placement.
struct LegCorrection {
  std::array<glm::vec3, 2> feet{};
  float hips = 0;      // Upwards.
  glm::vec2 turns{0};  // Of each foot about the vertical through its toe, in radians.

  bool operator==(const LegCorrection&) const = default;
};

// The leg solve. `foot` and `span` are the animation's: the ankle's transform, and its distance from the hip.
void place_foot(const Skeleton& skeleton, const Leg& leg, const Transform& foot, float span,
                const glm::vec3& shift, float turn, Pose& pose);

// After IK. The foot goals go along.
void correct_legs(const Skeleton& skeleton, const Legs& legs, const LegCorrection& correction, Pose& pose);

}  // namespace odori
