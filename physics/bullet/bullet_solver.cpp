#include "physics/bullet/bullet_solver.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "physics/bullet/convert.h"
#include "physics/bullet/rest.h"
#include "physics/bullet/world.h"
#include "physics/settings/chains.h"
#include "physics/settings/wind.h"
#include "physics/teleport.h"

namespace odori {
namespace {

// How a body relates to the skeleton.
struct Mount {
  BoneIndex bone = kNone;  // Its own, else the centre. kNone only in a model without bones.
  Transform bone_from_body;
  BoneIndex anchor = kNone;  // The animated bone that it hangs from, by way of joints.
  bool touches = true;
};

// Spreads outwards from the bodies that follow their bones.
void find_anchors(const Model& model, std::vector<Mount>& mounts) {
  std::vector<std::vector<BodyIndex>> neighbours(mounts.size());
  for (const Joint& joint : model.joints) {
    if (!has_both_bodies(joint)) continue;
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
  const BoneIndex centre = model.bones.empty() ? kNone : std::max(model.humanoid.bone(HumanBone::kCentre), 0);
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
  BulletSolver(const Model& model, const BulletSettings& settings, const Wind& wind,
               std::span<const BoneIndex> untouchable)
      : model_(model),
        settings_(settings),
        wind_(wind),
        mounts_(mount_bodies(model)),
        drivers_(find_drivers(model)),
        targets_(model.bodies.size()) {
    std::erase(drivers_, kNone);
    for (const BodyIndex driver : drivers_)
      bones_.push_back({model.bodies[driver].bone, model.bodies[driver].mode == BodyMode::kTurnsBone});
    for (size_t index = 0; index < mounts_.size(); ++index)
      mounts_[index].touches = std::ranges::find(untouchable, model.bodies[index].bone) == untouchable.end();
    blow_ups_.reserve(bones_.size());
    watched_.resize(bones_.size());
    rest_ = RestWatch(bones_.size());
  }

  std::span<const DrivenBone> bones() const override { return bones_; }
  std::span<const BlowUp> blow_ups() const override { return blow_ups_; }

  void reset(const SolverInput& input) override {
    resume(input, {input.model_from_bone, input.model_from_bone});
  }

  // Bullet caches contacts and orders its pairs by history, so only a new world repeats a run exactly.
  void resume(const SolverInput& input, const SwungPose& swung) override {
    previous_.assign(input.model_from_bone.begin(), input.model_from_bone.end());
    previous_weights_.assign(input.physics_weights.begin(), input.physics_weights.end());
    for (size_t body = 0; body < mounts_.size(); ++body) {
      const bool follows = model_.bodies[body].mode == BodyMode::kFollowsBone;
      targets_[body] = place_on(body, follows ? input.model_from_bone : swung.now);
    }
    world_ = std::make_unique<BulletWorld>(model_, settings_, targets_);
    for (size_t index = 0; swung.step_before.data() != swung.now.data() && index < mounts_.size(); ++index)
      world_->bodies()[index].aim_at(place_on(index, swung.step_before), -kStepSeconds);
    scale_ = input.scale;
    obstacle_count_ = 0;
    rest_.disturb();
  }

  void step(const SolverInput& input) override {
    assert(input.physics_weights.size() == input.model_from_bone.size());
    assert(input.scale > 0 && input.extra_damping >= 0);
    blow_ups_.clear();
    const bool is_disturbed = disturbs(input);
    if (is_disturbed) rest_.disturb();
    if (rest_.is_at_rest()) return;

    const std::span<BulletBody> bodies = world_->bodies();
    for (size_t body = 0; body < bodies.size(); ++body) prepare_body(body, input);
    world_->set_obstacles(input.obstacles);
    for (const Impulse& impulse : input.impulses) world_->apply(impulse);
    const glm::vec3 pull = settings_.wind * wind_at(wind_, input.seconds) + settings_.gravity * input.gravity;
    world_->step(to_bullet(kMmdGravity * pull), settings_.substeps);

    for (size_t body = 0; body < bodies.size(); ++body) {
      if (!bodies[body].is_simulated()) bodies[body].move_to(targets_[body]);
    }
    std::ranges::copy(input.model_from_bone, previous_.begin());
    std::ranges::copy(input.physics_weights, previous_weights_.begin());
    scale_ = input.scale;
    obstacle_count_ = input.obstacles.size();
    gravity_ = input.gravity;
    if (!std::ranges::all_of(bodies, is_sane, &BulletBody::place)) {
      recover(input);
    } else if (!is_disturbed) {
      watch_for_rest();
    }
  }

  void read_bones(std::span<Transform> model_from_bone) const override {
    assert(model_from_bone.size() == bones().size());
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
  btTransform place_on(size_t body, std::span<const Transform> model_from_bone) const {
    const Mount& mount = mounts_[body];
    return to_bullet(mount.bone == kNone ? mount.bone_from_body
                                         : model_from_bone[mount.bone] * mount.bone_from_body);
  }

  bool disturbs(const SolverInput& input) const {
    const auto has_moved = [&](const Mount& mount) {
      return mount.bone != kNone && previous_[mount.bone] != input.model_from_bone[mount.bone];
    };
    const auto is_moving = [](const Obstacle& obstacle) { return obstacle.from != obstacle.to; };
    return std::ranges::any_of(mounts_, has_moved) || std::ranges::any_of(input.obstacles, is_moving) ||
           input.obstacles.size() != obstacle_count_ || !input.impulses.empty() || input.scale != scale_ ||
           input.gravity != gravity_ || wind_.strength * settings_.wind > 0 ||
           !std::ranges::equal(input.physics_weights, previous_weights_);
  }

  // A body that follows its bone starts the step where the bone was, with the velocity that takes it to where
  // the bone will be. Put there at once, it would seem a step ahead of what hangs from it.
  void prepare_body(size_t index, const SolverInput& input) {
    const RigidBody& description = model_.bodies[index];
    BulletBody& body = world_->bodies()[index];
    const bool can_swing = description.mode != BodyMode::kFollowsBone;
    const float weight = description.bone == kNone ? 1 : input.physics_weights[description.bone];
    body.set_simulated(can_swing && weight > 0);
    if (body.set_solid(!can_swing || (mounts_[index].touches && weight != kLeftOut)))
      world_->forget_contacts(body);

    if (input.scale != scale_)
      body.move_to(btTransform(body.place().getBasis(), body.place().getOrigin() * (scale_ / input.scale)));
    const BoneIndex leader = body.is_simulated() ? mounts_[index].anchor : mounts_[index].bone;
    if (leader != kNone && is_teleport(previous_[leader], input.model_from_bone[leader])) {
      body.carry(to_bullet(input.model_from_bone[leader] * inverse(previous_[leader])));
    }
    if (!body.is_simulated()) {
      targets_[index] = place_on(index, input.model_from_bone);
      body.aim_at(targets_[index], kStepSeconds);
    } else if (const float damping = input.extra_damping + rest_.damping(); damping > 0) {
      body.scale_velocity(std::exp(-damping * kStepSeconds));
    }
  }

  void recover(const SolverInput& input) {
    for (size_t slot = 0; slot < drivers_.size(); ++slot) {
      if (!is_sane(world_->bodies()[drivers_[slot]].place())) blow_ups_.push_back({bones_[slot].bone});
    }
    reset(input);
  }

  void watch_for_rest() {
    read_bones(watched_);
    // A counterweight may hang on a long lever, where the least tremor is a long way.
    for (size_t slot = 0; slot < bones_.size(); ++slot) {
      const Bone& bone = model_.bones[bones_[slot].bone];
      if (bone.parent != kNone)
        watched_[slot].translation /=
            std::max(glm::distance(bone.position, model_.bones[bone.parent].position), 1.0f);
    }
    rest_.observe(watched_);
  }

  const Model& model_;
  BulletSettings settings_;
  Wind wind_;
  std::vector<Mount> mounts_;  // By body.
  std::vector<DrivenBone> bones_;
  std::vector<BodyIndex> drivers_;  // Parallel to bones_, as is watched_.
  std::vector<Transform> watched_;
  std::vector<btTransform> targets_;  // By body: where those that follow their bones end the step.
  std::unique_ptr<BulletWorld> world_;
  RestWatch rest_{0};
  std::vector<BlowUp> blow_ups_;

  // The input of the last step.
  std::vector<Transform> previous_;
  std::vector<float> previous_weights_;
  float scale_ = 1;
  glm::vec3 gravity_ = -kAxisY;
  size_t obstacle_count_ = 0;
};

}  // namespace

std::unique_ptr<Solver> make_bullet_solver(const Model& model, const BulletSettings& settings,
                                           const Wind& wind, std::span<const BoneIndex> untouchable) {
  return std::make_unique<BulletSolver>(model, settings, wind, untouchable);
}

}  // namespace odori
