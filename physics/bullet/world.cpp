#include "physics/bullet/world.h"

#include <algorithm>

#include "physics/bullet/convert.h"
#include "physics/bullet/joints.h"
#include "physics/bullet/mass_scales.h"

namespace odori {
namespace {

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

BulletWorld::BulletWorld(const Model& model, const BulletSettings& settings,
                         std::span<const btTransform> places)
    : mass_scales_(mass_scales_of(model)),
      floor_shape_({0, 1, 0}, 0),
      floor_(0, nullptr, &floor_shape_),
      engine_(count_of(model.bodies) + 1, count_of(model.joints)) {
  engine_.world().getSolverInfo().m_numIterations = settings.iterations;
  engine_.world().getSolverInfo().m_splitImpulse = 0;  // As in Bullet 2.75.
  for (size_t body = 0; body < model.bodies.size(); ++body) {
    add_body(model.bodies[body], bodies_.emplace_back(model.bodies[body], mass_scales_[body], places[body]));
  }
  for (const Joint& joint : model.joints) add_joint(joint, model);
  if (settings.floor) add_floor();
}

void BulletWorld::add_body(const RigidBody& description, BulletBody& body) {
  const CollisionFilter filter =
      collision_filter(description.group, has_volume(description) ? description.mask : 0,
                       description.mode != BodyMode::kFollowsBone);
  engine_.world().addRigidBody(&body.rigid(), filter.group, filter.mask);
}

void BulletWorld::add_joint(const Joint& joint, const Model& model) {
  if (!has_both_bodies(joint) || joint.body_a == joint.body_b) return;
  const RigidBody& a = model.bodies[joint.body_a];
  const RigidBody& b = model.bodies[joint.body_b];
  if (a.mode == BodyMode::kFollowsBone && b.mode == BodyMode::kFollowsBone) return;

  const float mass_scale = mass_scales_[a.mode == BodyMode::kFollowsBone ? joint.body_b : joint.body_a];
  const JointEnds ends{bodies_[joint.body_a].rigid(), bodies_[joint.body_b].rigid(),
                       to_bullet(inverse(rest_transform(a)) * rest_transform(joint)),
                       to_bullet(inverse(rest_transform(b)) * rest_transform(joint))};
  engine_.world().addConstraint(constraints_.emplace_back(make_constraint(joint, ends, mass_scale)).get());
  if (!bounds_distance(joint)) return;
  const float play = glm::length(glm::max(glm::abs(joint.linear_lower), glm::abs(joint.linear_upper)));
  tethers_.push_back(
      {joint.body_a, joint.body_b,
       ends.a_from_joint.getOrigin().length() + ends.b_from_joint.getOrigin().length() + play});
}

void BulletWorld::add_floor() {
  const CollisionFilter filter = collision_filter(kFloorGroup, 0xFFFF, false);
  floor_.setRestitution(0.88f);
  engine_.world().addRigidBody(&floor_, filter.group, filter.mask);
}

void BulletWorld::apply(const Impulse& impulse) {
  const float scale = mass_scales_[impulse.body];
  bodies_[impulse.body].apply(
      {impulse.body, impulse.in_body_axes, impulse.linear * scale, impulse.angular * scale});
}

void BulletWorld::set_obstacles(std::span<const Obstacle> obstacles) {
  for (auto entry = obstacles_.begin(); entry != obstacles_.end();) {
    const auto same = std::ranges::find(obstacles, entry->first, &Obstacle::id);
    const bool stays = same != obstacles.end() && same->scale == entry->second.scale;
    if (!stays) engine_.world().removeRigidBody(&entry->second.body.rigid());
    entry = stays ? std::next(entry) : obstacles_.erase(entry);
  }
  for (const Obstacle& obstacle : obstacles) {
    auto entry = obstacles_.find(obstacle.id);
    if (entry == obstacles_.end()) {
      RigidBody description = *obstacle.body;
      description.size *= obstacle.scale;
      entry =
          obstacles_.emplace(obstacle.id, Visitor{obstacle.scale, {description, 1, to_bullet(obstacle.from)}})
              .first;
      add_body(description, entry->second.body);
    }
    entry->second.body.move_to(to_bullet(obstacle.from));
    entry->second.body.aim_at(to_bullet(obstacle.to), kStepSeconds);
  }
}

void BulletWorld::forget_contacts(BulletBody& body) {
  btDiscreteDynamicsWorld& world = engine_.world();
  world.getPairCache()->cleanProxyFromPairs(body.rigid().getBroadphaseHandle(), world.getDispatcher());
}

void BulletWorld::step(const btVector3& gravity, int substeps) {
  const float seconds = kStepSeconds / static_cast<float>(substeps);
  for (int substep = 0; substep < substeps; ++substep) {
    for (BulletBody& body : bodies_) {
      if (body.is_simulated()) {
        body.rigid().setGravity(gravity);
      } else if (substep > 0) {
        body.coast(seconds);
      }
    }
    for (auto& [id, obstacle] : obstacles_) {
      if (substep > 0) obstacle.body.coast(seconds);
    }
    pull_back_runaways();
    engine_.world().stepSimulation(seconds, 0);
  }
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
