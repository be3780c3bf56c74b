#pragma once

#include "physics/settings/chains.h"

namespace odori {

// A joint in a chain may be forced this far past its limits, in radians.
inline constexpr float kJointOvershoot = 30 * kDegree;

// How far a segment's joint lets its tail swing in each of four directions. Skirts and fringes are often
// hinged so that they can lift away from the body, but not sink into it.
struct JointRange {
  glm::vec3 side{0};         // At rest, square to the segment. The other axis is cross(segment, side).
  glm::vec2 forwards{kPi};   // Radians along the two axes.
  glm::vec2 backwards{kPi};  // And against them.
  double spring = 0;         // Torque a radian, in the units of the bodies' masses.

  float widest() const;
};

// Free in every direction if the segment has no joint.
JointRange joint_range(const Model& model, const Segment& segment);

}  // namespace odori
