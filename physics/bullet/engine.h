#pragma once

#include <memory>

#include <btBulletDynamicsCommon.h>

namespace odori {

// A Bullet world with room for everything set aside, so that a step does not allocate unless the bodies
// overlap in more than 16 pairs each. Kinematic bodies keep the velocities that they are given.
class BulletEngine {
 public:
  // It has room for the obstacles besides.
  BulletEngine(int bodies, int joints);
  BulletEngine(const BulletEngine&) = delete;
  BulletEngine& operator=(const BulletEngine&) = delete;
  ~BulletEngine();

  btDiscreteDynamicsWorld& world();

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

}  // namespace odori
