#include "physics/bullet/world.h"

#include "physics/bullet/convert.h"
#include "physics/bullet/joints.h"

namespace odori {
namespace {

// Bodies beyond this still collide correctly, only more slowly.
constexpr float kWorldReach = 10'000;

btDefaultCollisionConstructionInfo pools_for(const Model& model) {
  btDefaultCollisionConstructionInfo info;
  const int pairs = 256 + 16 * count_of(model.bodies);
  info.m_defaultMaxPersistentManifoldPoolSize = pairs;
  info.m_defaultMaxCollisionAlgorithmPoolSize = pairs;
  return info;
}

struct CollisionFilter {
  int group;
  int mask;
};

// A pair collides if each has the other's group in its mask. Bodies that are never simulated get groups of
// their own, in the upper 16 bits, so that Bullet does not even test them against each other.
CollisionFilter collision_filter(unsigned group, unsigned mask, bool ever_simulated) {
  if (ever_simulated) return {static_cast<int>(1U << group), static_cast<int>(mask | mask << 16)};
  return {static_cast<int>(1U << (group + 16)), static_cast<int>(mask)};
}

bool has_volume(const RigidBody& body) {
  return body.shape == ShapeKind::kBox ? body.size != glm::vec3(0) : body.size.x > 0;
}

// Whether the joint holds the two bodies' pivots together, give or take its linear limits.
bool bounds_distance(const Joint& joint) {
  const glm::vec3 range = joint.linear_upper - joint.linear_lower;
  return joint.kind <= JointKind::k6Dof && range.x >= 0 && range.y >= 0 && range.z >= 0;
}

}  // namespace

class BulletWorld::Dynamics : public btDiscreteDynamicsWorld {
 public:
  using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;

 private:
  // Bullet would overwrite the velocities that BulletBody::aim_at() gave.
  void saveKinematicState(btScalar /*seconds*/) override {}
};

BulletWorld::BulletWorld(const Model& model, const BulletSettings& settings,
                         std::span<const btTransform> places)
    : configuration_(pools_for(model)),
      dispatcher_(&configuration_),
      broadphase_(to_bullet(glm::vec3(-kWorldReach)), to_bullet(glm::vec3(kWorldReach)),
                  static_cast<unsigned>(model.bodies.size() + 2), nullptr,
                  /*disableRaycastAccelerator=*/true),
      floor_shape_({0, 1, 0}, 0),
      floor_(0, nullptr, &floor_shape_),
      dynamics_(
          std::make_unique<Dynamics>(&dispatcher_, &broadphase_, &constraint_solver_, &configuration_)) {
  dynamics_->getSolverInfo().m_numIterations = settings.iterations;
  dynamics_->getSolverInfo().m_splitImpulse = 0;  // As in Bullet 2.75.
  for (size_t body = 0; body < model.bodies.size(); ++body) {
    add_body(model.bodies[body], places[body], to_bullet(settings.gravity));
  }
  for (const Joint& joint : model.joints) add_joint(joint, model);
  if (settings.floor) add_floor();
}

BulletWorld::~BulletWorld() = default;

void BulletWorld::add_body(const RigidBody& description, const btTransform& place, const btVector3& gravity) {
  const CollisionFilter filter =
      collision_filter(description.group, has_volume(description) ? description.mask : 0,
                       description.mode != BodyMode::kFollowsBone);
  dynamics_->addRigidBody(&bodies_.emplace_back(description, place, gravity).rigid(), filter.group,
                          filter.mask);
}

void BulletWorld::add_joint(const Joint& joint, const Model& model) {
  if (joint.body_a == kNone || joint.body_b == kNone || joint.body_a == joint.body_b) return;
  const RigidBody& a = model.bodies[joint.body_a];
  const RigidBody& b = model.bodies[joint.body_b];
  if (a.mode == BodyMode::kFollowsBone && b.mode == BodyMode::kFollowsBone) return;

  const JointEnds ends{bodies_[joint.body_a].rigid(), bodies_[joint.body_b].rigid(),
                       to_bullet(inverse(rest_transform(a)) * rest_transform(joint)),
                       to_bullet(inverse(rest_transform(b)) * rest_transform(joint))};
  dynamics_->addConstraint(constraints_.emplace_back(make_constraint(joint, ends)).get());
  if (!bounds_distance(joint)) return;
  const float play = glm::length(glm::max(glm::abs(joint.linear_lower), glm::abs(joint.linear_upper)));
  tethers_.push_back(
      {joint.body_a, joint.body_b,
       ends.a_from_joint.getOrigin().length() + ends.b_from_joint.getOrigin().length() + play});
}

void BulletWorld::add_floor() {
  constexpr unsigned kFloorGroup = 15;  // So that a body's mask can leave it out.
  const CollisionFilter filter = collision_filter(kFloorGroup, 0xFFFF, false);
  floor_.setRestitution(0.88f);
  dynamics_->addRigidBody(&floor_, filter.group, filter.mask);
}

void BulletWorld::step(float seconds) {
  pull_back_runaways();
  dynamics_->stepSimulation(seconds, 0);
}

// MMD's guard against hair that is caught on something and drawn out like gum.
void BulletWorld::pull_back_runaways() {
  constexpr float kSlack = 2;
  for (const Tether& tether : tethers_) {
    BulletBody& body = bodies_[tether.b];
    const btVector3 origin = bodies_[tether.a].place().getOrigin();
    const btVector3 offset = body.place().getOrigin() - origin;
    if (!body.is_simulated() || offset.length() < tether.reach + kSlack) continue;
    body.move_to(btTransform(body.place().getBasis(), origin + offset.normalized() * tether.reach));
    body.scale_velocity(0);
  }
}

}  // namespace odori
