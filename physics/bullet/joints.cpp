#include "physics/bullet/joints.h"

#include <BulletDynamics/ConstraintSolver/btConeTwistConstraint.h>
#include <BulletDynamics/ConstraintSolver/btGeneric6DofSpringConstraint.h>
#include <BulletDynamics/ConstraintSolver/btHingeConstraint.h>
#include <BulletDynamics/ConstraintSolver/btPoint2PointConstraint.h>
#include <BulletDynamics/ConstraintSolver/btSliderConstraint.h>

#include "physics/bullet/convert.h"

namespace odori {
namespace {

// Bullet enforces a limit only once it is overstepped. So whenever it has just put a body right, the body
// falls freely for a step, and hair on a still model twitches. This one enforces a limit that is only
// touched.
class SixDofConstraint : public btGeneric6DofSpringConstraint {
 public:
  using btGeneric6DofSpringConstraint::btGeneric6DofSpringConstraint;

  void getInfo1(btConstraintInfo1* info) override {
    btGeneric6DofSpringConstraint::getInfo1(info);
    // Bullet numbers the two ends one way for angles, and the other way for distances.
    const auto engage = [info](glm::vec2 range, glm::ivec2 states, float position, bool has_motor, int& state,
                               btScalar& error) {
      constexpr float kTouching = 0.01f;  // Units or radians. The limit still lets it close the gap.
      const int end = position - range[0] <= range[1] - position ? 0 : 1;
      if (state != 0 || range[0] > range[1] || std::abs(position - range[end]) > kTouching) return;
      state = states[end];
      error = position - range[end];
      if (!has_motor) ++info->m_numConstraintRows;
    };
    btTranslationalLimitMotor& linear = m_linearLimits;
    for (int axis = 0; axis < 3; ++axis) {
      btRotationalLimitMotor& angular = m_angularLimits[axis];
      engage({linear.m_lowerLimit[axis], linear.m_upperLimit[axis]}, {2, 1}, linear.m_currentLinearDiff[axis],
             linear.m_enableMotor[axis], linear.m_currentLimit[axis], linear.m_currentLimitError[axis]);
      engage({angular.m_loLimit, angular.m_hiLimit}, {1, 2}, angular.m_currentPosition, angular.m_enableMotor,
             angular.m_currentLimit, angular.m_currentLimitError);
    }
  }
};

// The original spring constraint, not "Spring2", with the defaults that it had in Bullet 2.75.
std::unique_ptr<btTypedConstraint> make_six_dof(const Joint& joint, const JointEnds& ends, float mass_scale) {
  constexpr float kErrorCorrection = 0.5f;
  auto constraint =
      std::make_unique<SixDofConstraint>(ends.a, ends.b, ends.a_from_joint, ends.b_from_joint, true);
  constraint->setUseFrameOffset(false);
  constraint->setLinearLowerLimit(to_bullet(joint.linear_lower));
  constraint->setLinearUpperLimit(to_bullet(joint.linear_upper));
  constraint->setAngularLowerLimit(to_bullet(joint.angular_lower));
  constraint->setAngularUpperLimit(to_bullet(joint.angular_upper));
  for (int axis = 0; axis < 6; ++axis) {
    constraint->setParam(BT_CONSTRAINT_STOP_ERP, kErrorCorrection, axis);
    const float stiffness = axis < 3 ? joint.linear_spring[axis] : joint.angular_spring[axis - 3];
    if (joint.kind != JointKind::kSpring6Dof || stiffness <= 0) continue;
    constraint->enableSpring(axis, true);
    constraint->setStiffness(axis, stiffness * mass_scale);
    constraint->setDamping(axis, 1 / mass_scale);  // A factor on the spring's speed, which must not scale.
  }
  return constraint;
}

// Softness, bias and relaxation. An editor leaves them zero unless they are typed in, and with no bias a
// limit would never push back.
glm::vec3 limit_response(const Joint& joint, const glm::vec3& bullet_default) {
  return joint.linear_spring == glm::vec3(0) ? bullet_default : joint.linear_spring;
}

std::unique_ptr<btTypedConstraint> make_cone_twist(const Joint& joint, const JointEnds& ends,
                                                   float mass_scale) {
  auto constraint =
      std::make_unique<btConeTwistConstraint>(ends.a, ends.b, ends.a_from_joint, ends.b_from_joint);
  const glm::vec3 spans = glm::abs(joint.angular_lower);
  const glm::vec3 response = limit_response(joint, {1, 0.3f, 1});
  constraint->setLimit(spans.z, spans.y, spans.x, response.x, response.y, response.z);
  constraint->setDamping(joint.linear_lower.x);
  constraint->setFixThresh(joint.linear_upper.x);
  if (joint.linear_lower.z != 0) {
    constraint->enableMotor(true);
    constraint->setMaxMotorImpulse(joint.linear_upper.z * mass_scale);
    constraint->setMotorTargetInConstraintSpace(to_bullet(rotation_from_yxz(joint.angular_spring)));
  }
  return constraint;
}

std::unique_ptr<btTypedConstraint> make_slider(const Joint& joint, const JointEnds& ends, float mass_scale) {
  auto constraint =
      std::make_unique<btSliderConstraint>(ends.a, ends.b, ends.a_from_joint, ends.b_from_joint, true);
  constraint->setLowerLinLimit(joint.linear_lower.x);
  constraint->setUpperLinLimit(joint.linear_upper.x);
  constraint->setLowerAngLimit(joint.angular_lower.x);
  constraint->setUpperAngLimit(joint.angular_upper.x);
  constraint->setPoweredLinMotor(joint.linear_spring.x != 0);
  constraint->setTargetLinMotorVelocity(joint.linear_spring.y);
  constraint->setMaxLinMotorForce(joint.linear_spring.z * mass_scale);
  constraint->setPoweredAngMotor(joint.angular_spring.x != 0);
  constraint->setTargetAngMotorVelocity(joint.angular_spring.y);
  constraint->setMaxAngMotorForce(joint.angular_spring.z * mass_scale);
  return constraint;
}

// It turns about the joint's Z axis, although its limits are stored under X.
std::unique_ptr<btTypedConstraint> make_hinge(const Joint& joint, const JointEnds& ends, float mass_scale) {
  auto constraint = std::make_unique<btHingeConstraint>(ends.a, ends.b, ends.a_from_joint, ends.b_from_joint);
  const glm::vec3 response = limit_response(joint, {0.9f, 0.3f, 1});
  constraint->setLimit(joint.angular_lower.x, joint.angular_upper.x, response.x, response.y, response.z);
  constraint->enableAngularMotor(joint.angular_spring.x != 0, joint.angular_spring.y,
                                 joint.angular_spring.z * mass_scale);
  return constraint;
}

}  // namespace

std::unique_ptr<btTypedConstraint> make_constraint(const Joint& joint, const JointEnds& ends,
                                                   float mass_scale) {
  switch (joint.kind) {
    case JointKind::kPointToPoint:
      return std::make_unique<btPoint2PointConstraint>(ends.a, ends.b, ends.a_from_joint.getOrigin(),
                                                       ends.b_from_joint.getOrigin());
    case JointKind::kConeTwist: return make_cone_twist(joint, ends, mass_scale);
    case JointKind::kSlider: return make_slider(joint, ends, mass_scale);
    case JointKind::kHinge: return make_hinge(joint, ends, mass_scale);
    default: return make_six_dof(joint, ends, mass_scale);
  }
}

}  // namespace odori
