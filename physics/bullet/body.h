#pragma once

#include <memory>

#include <BulletCollision/CollisionShapes/btCollisionShape.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include "formats/model/model.h"

namespace odori {

// One rigid body, set up as Bullet 2.75 would have it. It is either simulated or moved from outside.
class BulletBody {
 public:
  BulletBody(const RigidBody& description, float mass_scale, const btTransform& place);

  btRigidBody& rigid() { return *rigid_; }
  const btTransform& place() const { return rigid_->getWorldTransform(); }
  bool is_simulated() const { return !rigid_->isKinematicObject(); }

  // It keeps its velocity.
  void set_simulated(bool simulated);

  // One that is not solid passes through the others. Returns whether that is a change.
  bool set_solid(bool solid);

  // Gives it the velocity that takes it to `place` in `seconds`.
  void aim_at(const btTransform& place, float seconds);

  // Sets its place, and leaves its velocity alone.
  void move_to(const btTransform& place);

  // Moves it on at its present velocity.
  void coast(float seconds);

  // Moves it rigidly, turning its velocity with it.
  void carry(const btTransform& displacement);

  void scale_velocity(float factor);
  void apply(const Impulse& impulse);

 private:
  std::unique_ptr<btCollisionShape> shape_;
  std::unique_ptr<btRigidBody> rigid_;
  float mass_;
  btVector3 inertia_;
};

}  // namespace odori
