#pragma once

#include <map>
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
  // Puts these where they start the step, with the velocity that they have in it, and takes out any others.
  void set_obstacles(std::span<const Obstacle> obstacles);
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

  struct Visitor {
    float scale;
    BulletBody body;
  };

  void add_body(const RigidBody& description, BulletBody& body);
  void add_joint(const Joint& joint, const Model& model);
  void add_floor();
  void pull_back_runaways();

  std::vector<float> mass_scales_;  // By body.
  btStaticPlaneShape floor_shape_;
  btRigidBody floor_;
  std::vector<BulletBody> bodies_;
  std::map<int32_t, Visitor> obstacles_;  // By id.
  std::vector<std::unique_ptr<btTypedConstraint>> constraints_;
  std::vector<Tether> tethers_;
  BulletEngine engine_;  // Last, as its destructor still visits the bodies.
};

}  // namespace odori
