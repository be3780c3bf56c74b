#pragma once

#include <memory>

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

#include "formats/model/model.h"

namespace odori {

// The two bodies of a joint, and the joint's place on each.
struct JointEnds {
  btRigidBody& a;
  btRigidBody& b;
  btTransform a_from_joint;
  btTransform b_from_joint;
};

// Springs and motors are scaled by `mass_scale`, as the bodies' masses were.
std::unique_ptr<btTypedConstraint> make_constraint(const Joint& joint, const JointEnds& ends,
                                                   float mass_scale);

}  // namespace odori
