#include "physics/bullet/bullet_solver.h"

#include <algorithm>
#include <cmath>

#include "physics/bullet/convert.h"
#include "physics/bullet/world.h"
#include "physics/teleport.h"

namespace odori {
namespace {

// How a body relates to the skeleton.
struct Mount {
  BoneIndex bone = kNone;  // Its own, else the centre. kNone only in a model without bones.
  Transform bone_from_body;
  BoneIndex anchor = kNone;  // The animated bone that it hangs from, by way of joints.
};

// Spreads outwards from the bodies that follow their bones.
void find_anchors(const Model& model, std::vector<Mount>& mounts) {
  std::vector<std::vector<BodyIndex>> neighbours(mounts.size());
  for (const Joint& joint : model.joints) {
    if (joint.body_a == kNone || joint.body_b == kNone) continue;
    neighbours[joint.body_a].push_back(joint.body_b);
    neighbours[joint.body_b].push_back(joint.body_a);
  }
  std::vector<bool> reached(mounts.size());
  std::vector<BodyIndex> queue;
  for (BodyIndex body = 0; body < count_of(mounts); ++body) {
    reached[body] = model.bodies[body].mode == BodyMode::kFollowsBone;
    if (reached[body]) queue.push_back(body);
  }
  for (size_t next = 0; next < queue.size(); ++next) {
    for (const BodyIndex neighbour : neighbours[queue[next]]) {
      if (reached[neighbour]) continue;
      reached[neighbour] = true;
      mounts[neighbour].anchor = mounts[queue[next]].anchor;
      queue.push_back(neighbour);
    }
  }
}

std::vector<Mount> mount_bodies(const Model& model) {
  const BoneIndex centre = model.bones.empty() ? kNone : std::max(index_of(model.bones, "センター"), 0);
  std::vector<Mount> mounts;
  for (const RigidBody& body : model.bodies) {
    const BoneIndex bone = body.bone == kNone ? centre : body.bone;
    Mount& mount = mounts.emplace_back(Mount{bone, rest_transform(body), bone});
    if (bone != kNone) mount.bone_from_body.translation -= model.bones[bone].position;
  }
  find_anchors(model, mounts);
  return mounts;
}

bool is_sane(const btTransform& place) {
  constexpr float kFarAway = 1e8f;
  return place.getOrigin().length() < kFarAway && std::isfinite(place.getBasis().determinant());
}

class BulletSolver final : public Solver {
 public:
  BulletSolver(const Model& model, const BulletSettings& settings)
      : model_(model), settings_(settings), mounts_(mount_bodies(model)), targets_(model.bodies.size()) {
    // Of several simulated bodies on one bone, the last drives it.
    std::vector<BodyIndex> driver_of(model.bones.size(), kNone);
    for (BodyIndex index = 0; index < count_of(model.bodies); ++index) {
      const RigidBody& body = model.bodies[index];
      if (body.mode != BodyMode::kFollowsBone && body.bone != kNone) driver_of[body.bone] = index;
    }
    for (const BodyIndex driver : driver_of) {
      if (driver == kNone) continue;
      drivers_.push_back(driver);
      bones_.push_back({model.bodies[driver].bone, model.bodies[driver].mode == BodyMode::kTurnsBone});
    }
  }

  int steps_per_second() const override { return settings_.steps_per_second; }
  std::span<const DrivenBone> bones() const override { return bones_; }

  // Bullet caches contacts and orders its pairs by history, so only a new world repeats a run exactly.
  void reset(const SolverInput& input) override {
    previous_.assign(input.model_from_bone.begin(), input.model_from_bone.end());
    for (size_t body = 0; body < mounts_.size(); ++body) targets_[body] = animated_place(body, input);
    world_ = std::make_unique<BulletWorld>(model_, settings_, targets_);
  }

  void step(const SolverInput& input) override {
    const float seconds = 1 / static_cast<float>(settings_.steps_per_second);
    const std::span<BulletBody> bodies = world_->bodies();
    for (size_t body = 0; body < bodies.size(); ++body) prepare_body(body, input, seconds);
    for (const Impulse& impulse : input.impulses) world_->apply(impulse);

    world_->step(seconds);

    for (size_t body = 0; body < bodies.size(); ++body) {
      if (!bodies[body].is_simulated()) bodies[body].move_to(targets_[body]);
    }
    std::ranges::copy(input.model_from_bone, previous_.begin());
    if (!std::ranges::all_of(bodies, is_sane, &BulletBody::place)) reset(input);
  }

  void read_bones(std::span<Transform> model_from_bone) const override {
    for (size_t slot = 0; slot < drivers_.size(); ++slot) {
      const BodyIndex body = drivers_[slot];
      model_from_bone[slot] =
          from_bullet(world_->bodies()[body].place()) * inverse(mounts_[body].bone_from_body);
    }
  }

  void read_bodies(std::span<Transform> model_from_body) const override {
    for (size_t index = 0; index < model_from_body.size(); ++index) {
      const BulletBody& body = world_->bodies()[index];
      if (body.is_simulated()) model_from_body[index] = from_bullet(body.place());
    }
  }

 private:
  btTransform animated_place(size_t body, const SolverInput& input) const {
    const Mount& mount = mounts_[body];
    return to_bullet(mount.bone == kNone ? mount.bone_from_body
                                         : input.model_from_bone[mount.bone] * mount.bone_from_body);
  }

  // A body that follows its bone starts the step where the bone was, with the velocity that takes it to where
  // the bone will be. Put there at once, it would seem a step ahead of what hangs from it.
  void prepare_body(size_t index, const SolverInput& input, float seconds) {
    const RigidBody& description = model_.bodies[index];
    BulletBody& body = world_->bodies()[index];
    body.set_simulated(description.mode != BodyMode::kFollowsBone &&
                       (description.bone == kNone || input.physics_weights[description.bone] > 0));

    const BoneIndex leader = body.is_simulated() ? mounts_[index].anchor : mounts_[index].bone;
    if (leader != kNone && is_teleport(previous_[leader], input.model_from_bone[leader], seconds)) {
      body.carry(to_bullet(input.model_from_bone[leader] * inverse(previous_[leader])));
    }
    if (!body.is_simulated()) {
      targets_[index] = animated_place(index, input);
      body.aim_at(targets_[index], seconds);
    } else if (input.extra_damping > 0) {
      body.scale_velocity(std::exp(-input.extra_damping * seconds));
    }
  }

  const Model& model_;
  BulletSettings settings_;
  std::vector<Mount> mounts_;  // By body.
  std::vector<DrivenBone> bones_;
  std::vector<BodyIndex> drivers_;    // Parallel to bones_.
  std::vector<Transform> previous_;   // By bone: the animation at the last step.
  std::vector<btTransform> targets_;  // By body: where those that follow their bones end the step.
  std::unique_ptr<BulletWorld> world_;
};

}  // namespace

bool has_simulated_bodies(const Model& model) {
  return std::ranges::any_of(model.bodies, [](const RigidBody& body) {
    return body.mode != BodyMode::kFollowsBone && body.bone != kNone;
  });
}

std::unique_ptr<Solver> make_bullet_solver(const Model& model, const BulletSettings& settings) {
  return std::make_unique<BulletSolver>(model, settings);
}

}  // namespace odori
