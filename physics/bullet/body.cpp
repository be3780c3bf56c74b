#include "physics/bullet/body.h"

#include <algorithm>
#include <cmath>

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <LinearMath/btTransformUtil.h>

#include "formats/model/mend_numbers.h"
#include "physics/bullet/convert.h"

namespace odori {
namespace {

// Bullet 2.75 used this whatever the size of the shape.
constexpr float kShapeMargin = 0.04f;

std::unique_ptr<btCollisionShape> make_shape(const RigidBody& body) {
  if (body.shape == ShapeKind::kSphere) return std::make_unique<btSphereShape>(body.size.x);
  if (body.shape == ShapeKind::kCapsule) return std::make_unique<btCapsuleShape>(body.size.x, body.size.y);
  auto box = std::make_unique<btBoxShape>(to_bullet(body.size));
  box->setMargin(kShapeMargin);
  return box;
}

// The end of a chain may be so much lighter than its root that its inverse inertia would overflow.
float mass_scale_for(const RigidBody& body, float mass_scale) {
  constexpr float kLightest = 1e-28f;
  return body.mass > 0 ? std::max(mass_scale, kLightest / body.mass) : mass_scale;
}

btVector3 inertia_of(const RigidBody& body, const btCollisionShape& shape, float mass_scale) {
  // The mass itself could overflow here. Its power of two goes into the scale instead, which changes no
  // digit.
  int power = 0;
  const float mass = std::frexp(body.mass, &power);
  btVector3 inertia(0, 0, 0);
  if (body.shape == ShapeKind::kCapsule) {
    // That of its bounding box, to which 2.75 added the margin.
    const float radius = body.size.x + kShapeMargin;
    btBoxShape({radius, radius + body.size.y / 2, radius}).calculateLocalInertia(mass, inertia);
  } else {
    shape.calculateLocalInertia(mass, inertia);
  }
  return inertia * std::ldexp(mass_scale, power);
}

}  // namespace

BulletBody::BulletBody(const RigidBody& description, float mass_scale, const btTransform& place)
    : shape_(make_shape(description)),
      mass_(description.mass * mass_scale_for(description, mass_scale)),
      inertia_(inertia_of(description, *shape_, mass_scale_for(description, mass_scale))) {
  btRigidBody::btRigidBodyConstructionInfo info(0, nullptr, shape_.get());
  info.m_startWorldTransform = place;
  info.m_linearDamping = description.linear_damping;
  info.m_angularDamping = description.angular_damping;
  info.m_restitution = std::clamp(description.restitution, -kLargestNumber, kLargestNumber);
  info.m_friction = std::clamp(description.friction, -kLargestNumber, kLargestNumber);
  rigid_ = std::make_unique<btRigidBody>(info);
  rigid_->setFlags(BT_DISABLE_WORLD_GRAVITY);  // Which also clears the gyroscopic force that 2.75 lacked.

  rigid_->setActivationState(DISABLE_DEACTIVATION);
  rigid_->setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
}

void BulletBody::set_simulated(bool simulated) {
  if (simulated == is_simulated()) return;
  rigid_->setMassProps(simulated ? mass_ : 0, simulated ? inertia_ : btVector3(0, 0, 0));
  const int solidity = rigid_->getCollisionFlags() & btCollisionObject::CF_NO_CONTACT_RESPONSE;
  rigid_->setCollisionFlags(solidity | (simulated ? 0 : btCollisionObject::CF_KINEMATIC_OBJECT));
  rigid_->updateInertiaTensor();
}

bool BulletBody::set_solid(bool solid) {
  if (solid == rigid_->hasContactResponse()) return false;
  const int others = rigid_->getCollisionFlags() & ~btCollisionObject::CF_NO_CONTACT_RESPONSE;
  rigid_->setCollisionFlags(solid ? others : others | btCollisionObject::CF_NO_CONTACT_RESPONSE);
  return true;
}

void BulletBody::coast(float seconds) {
  btTransform next;
  rigid_->predictIntegratedTransform(seconds, next);
  move_to(next);
}

void BulletBody::aim_at(const btTransform& place, float seconds) {
  btVector3 linear;
  btVector3 angular;
  btTransformUtil::calculateVelocity(rigid_->getWorldTransform(), place, seconds, linear, angular);
  rigid_->setLinearVelocity(linear);
  rigid_->setAngularVelocity(angular);
}

void BulletBody::move_to(const btTransform& place) {
  rigid_->setWorldTransform(place);
  rigid_->setInterpolationWorldTransform(place);
  rigid_->updateInertiaTensor();
}

void BulletBody::carry(const btTransform& displacement) {
  move_to(displacement * place());
  rigid_->setLinearVelocity(displacement.getBasis() * rigid_->getLinearVelocity());
  rigid_->setAngularVelocity(displacement.getBasis() * rigid_->getAngularVelocity());
}

void BulletBody::scale_velocity(float factor) {
  rigid_->setLinearVelocity(rigid_->getLinearVelocity() * factor);
  rigid_->setAngularVelocity(rigid_->getAngularVelocity() * factor);
}

void BulletBody::apply(const Impulse& impulse) {
  if (!is_simulated()) return;
  if (impulse.linear == glm::vec3(0) && impulse.angular == glm::vec3(0)) scale_velocity(0);
  const btMatrix3x3& axes = impulse.in_body_axes ? place().getBasis() : btMatrix3x3::getIdentity();
  rigid_->applyCentralImpulse(axes * to_bullet(impulse.linear));
  rigid_->applyTorqueImpulse(axes * to_bullet(impulse.angular));
}

}  // namespace odori
