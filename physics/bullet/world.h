#pragma once

#include <memory>
#include <span>
#include <vector>

#include "physics/bullet/body.h"
#include "physics/bullet/bullet_solver.h"
#include "physics/bullet/engine.h"

namespace odori {

// A model's bodies and joints, and the floor, in a Bullet world of their own. Every body starts unsimulated.
class BulletWorld {
 public:
  // `places` is by body.
  BulletWorld(const Model& model, const BulletSettings& settings, std::span<const btTransform> places);

  std::span<BulletBody> bodies() { return bodies_; }
  std::span<const BulletBody> bodies() const { return bodies_; }

  void apply(const Impulse& impulse);
  void forget_contacts(BulletBody& body);

  // Moves the simulated bodies. The others act through their velocities, and the caller moves them at the
  // end.
  void step(const btVector3& gravity, int substeps);

 private:
  // Keeps the centres of two jointed bodies within the distance that the joint allows.
  struct Tether {
    BodyIndex a;
    BodyIndex b;
    float reach;
  };

  void add_body(const RigidBody& description, const btTransform& place);
  void add_joint(const Joint& joint, const Model& model);
  void add_floor();
  void pull_back_runaways();

  std::vector<float> mass_scales_;  // By body.
  btStaticPlaneShape floor_shape_;
  btRigidBody floor_;
  std::vector<BulletBody> bodies_;
  std::vector<std::unique_ptr<btTypedConstraint>> constraints_;
  std::vector<Tether> tethers_;
  BulletEngine engine_;  // Last, as its destructor still visits the bodies.
};

}  // namespace odori
