#pragma once

#include <memory>
#include <span>
#include <vector>

#include <btBulletDynamicsCommon.h>

#include "physics/bullet/body.h"
#include "physics/bullet/bullet_solver.h"

namespace odori {

// A model's bodies and joints, and the floor, in a Bullet world of their own. Every body starts unsimulated.
class BulletWorld {
 public:
  // `places` is by body.
  BulletWorld(const Model& model, const BulletSettings& settings, std::span<const btTransform> places);
  BulletWorld(const BulletWorld&) = delete;
  BulletWorld& operator=(const BulletWorld&) = delete;
  ~BulletWorld();

  std::span<BulletBody> bodies() { return bodies_; }
  std::span<const BulletBody> bodies() const { return bodies_; }

  // Moves the simulated bodies. The others act through their velocities, but stay where they are.
  void step(float seconds);

 private:
  class Dynamics;

  // Keeps the centres of two jointed bodies within the distance that the joint allows.
  struct Tether {
    BodyIndex a;
    BodyIndex b;
    float reach;
  };

  void add_body(const RigidBody& description, const btTransform& place, const btVector3& gravity);
  void add_joint(const Joint& joint, const Model& model);
  void add_floor();
  void pull_back_runaways();

  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_;
  bt32BitAxisSweep3 broadphase_;
  btSequentialImpulseConstraintSolver constraint_solver_;
  btStaticPlaneShape floor_shape_;
  btRigidBody floor_;
  std::vector<BulletBody> bodies_;
  std::vector<std::unique_ptr<btTypedConstraint>> constraints_;
  std::vector<Tether> tethers_;
  std::unique_ptr<Dynamics> dynamics_;  // Last, as its destructor still visits the bodies.
};

}  // namespace odori
