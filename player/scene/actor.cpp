#include "player/scene/actor.h"

#include <cmath>

#include "physics/bullet/bullet_solver.h"
#include "player/animation/ik/chains.h"
#include "player/animation/skinning.h"

namespace odori {
namespace {

// Up to here, simulating the way costs no more than settling would.
constexpr Frame kShortWay = 75;

bool is_near(const Swing& swing, Frame at) {
  return swing.has_begun() && at >= swing.earliest() && at <= swing.latest() + kShortWay;
}

// Returns whether the pose is exact.
bool pose_with_swing(const Performance& performance, Frame at, Seek seek, Swing& swing, Pose& pose) {
  if (seek == Seek::kReplay) {
    if (!swing.is_exact() || at < swing.earliest()) swing.restart(performance, 0);
  } else if (seek == Seek::kHold && swing.has_begun() && (at < swing.earliest() || at > swing.latest())) {
    swing.pose_holding(performance, at, pose);
    return false;
  } else if (!is_near(swing, at) || (at == 0 && !swing.is_exact())) {
    swing.restart(performance, at <= kShortWay ? 0 : at);
  }
  swing.pose_at(performance, at, pose);
  return swing.is_exact();
}

}  // namespace

Actor::Actor(Performance performance, Physics physics, Seconds memory)
    : performance_(std::move(performance)), pose_(performance_.rig->model()) {
  const Model& model = performance_.rig->model();
  if (physics == Physics::kBullet && has_simulated_bodies(model)) {
    swing_.emplace(performance_, make_bullet_solver(model), memory);
  }
}

void Actor::pose_at(Frame at, Seek seek) {
  const Skeleton& skeleton = performance_.rig->skeleton;
  posed_at_ = at;
  if (swing_) {
    exact_ = pose_with_swing(performance_, at, seek, *swing_, pose_);
  } else {
    sample_performance(performance_, at, pose_);
    pose_before_physics(skeleton, pose_);
  }
  solve_chains(skeleton, Phase::kAfterPhysics, pose_);
}

void Actor::locate_bodies(std::vector<Transform>& places) const {
  const Model& model = performance_.rig->model();
  places.clear();
  for (const RigidBody& body : model.bodies) {
    const BoneIndex bone = body.bone == kNone ? performance_.rig->hips : body.bone;
    const Transform skin =
        bone == kNone ? Transform{} : skin_transform(pose_.model_from_bone[bone], model.bones[bone].position);
    places.push_back(skin * rest_transform(body));
  }
  // A body may have no bone, or only turn it. The solver knows better, but only for the step that it is at.
  if (swing_ && swing_->has_begun() && std::abs(swing_->latest() - posed_at_) < 1)
    swing_->solver().read_bodies(places);
}

void Actor::loop(Frame end) {
  if (!swing_) return;
  if (is_near(*swing_, end) && loops_seamlessly(performance_, end)) {
    swing_->wrap_around(performance_, end);
  } else if (swing_->earliest() > 0 || !swing_->is_exact()) {
    swing_->restart(performance_, 0);
  }
}

}  // namespace odori
