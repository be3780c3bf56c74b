#include "player/runtime/actor.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "player/animation/bones.h"
#include "player/animation/ik/chains.h"
#include "player/animation/skinning.h"

namespace odori {
namespace {

bool can_move_bones(const Morph& morph) {
  return !std::holds_alternative<VertexMorph>(morph.effect) &&
         !std::holds_alternative<UvMorph>(morph.effect) &&
         !std::holds_alternative<MaterialMorph>(morph.effect);
}

// Only what can make a difference to the swing.
Adjustments without_looks(Adjustments adjustments, const Model& model) {
  std::erase_if(adjustments.morphs,
                [&](const auto& entry) { return !can_move_bones(model.morphs[entry.first]); });
  adjustments.trails.clear();
  adjustments.attachment.reset();
  return adjustments;
}

}  // namespace

Actor::Actor(Performance performance, Physics physics)
    : performance_(std::move(performance)),
      physics_(physics),
      pose_(performance_.rig->model()),
      swing_(make_swing()) {}

std::optional<Swing> Actor::make_swing() const {
  std::unique_ptr<Solver> solver = make_solver(performance_, physics_);
  return solver ? std::make_optional<Swing>(performance_, std::move(solver)) : std::nullopt;
}

void Actor::pose_without_physics(Frame at, Pose& pose) const {
  sample_performance(performance_, at, pose);
  pose_before_physics(performance_, at, pose);
}

void Actor::pose_at(Frame at) {
  posed_at_ = at;
  if (swing_) {
    if (!swing_->is_exact() || !swing_->can_reach(at)) swing_->restart(performance_, 0);
    swing_->pose_at(performance_, at, pose_);
  } else {
    pose_without_physics(at, pose_);
  }
  solve_chains(performance_.skeleton, Phase::kAfterPhysics, pose_);
}

void Actor::start_playback(Frame last_frame) {
  playback_end_ = last_frame;
  playback_.reset();
  if (swing_) playback_.emplace(performance_, physics_, last_frame);
}

bool Actor::show(const Moment& moment) {
  posed_at_ = moment.frame;
  if (performance_.feet) {
    const std::optional<LegCorrection> feet = live_feet_.follow(performance_, moment);
    is_stale_ |= std::exchange(performance_.live_feet, feet) != feet;
  }
  const bool is_stale = std::exchange(is_stale_, false);
  if (playback_ && swing_) {
    if (!playback_->show(performance_, moment, is_stale, *swing_, pose_)) return false;
  } else {
    if (moment.arrival == Moment::Arrival::kStaying && !is_stale) return false;
    pose_without_physics(moment.frame, pose_);
  }
  solve_chains(performance_.skeleton, Phase::kAfterPhysics, pose_);
  return true;
}

bool Actor::recall(Frame at, Pose& pose) const {
  const Record* record = playback_ ? playback_->record() : nullptr;
  if (!swing_) {
    pose_without_physics(at, pose);
  } else if (record && record->covers(at)) {
    recalled_.resize(swing_->locals().size());
    record->read(at, recalled_);
    pose_with_locals(performance_, at, swing_->simulated(), recalled_, pose);
  } else {
    return false;
  }
  solve_chains(performance_.skeleton, Phase::kAfterPhysics, pose);
  return true;
}

void Actor::fade_towards(const Pose& other, float share) {
  blend_towards(performance_.skeleton, other, share, pose_);
}

// Whatever swings on it has been simulated as if it stood still.
void Actor::mount_on(const Pose& carrier, BoneIndex bone) {
  Transform mount = carrier.model_from_bone[bone];
  mount.translation *= carrier.scale / pose_.scale;
  pose_.placement = mount * pose_.placement;
  for (Transform& placed : pose_.model_from_bone) placed = mount * placed;
}

void Actor::loop() {
  if (playback_ && swing_) playback_->loop(performance_, *swing_);
}

void Actor::adjust(const Adjustments& adjustments, const JigglePointer& jiggle,
                   const RiggingPointer& rigging) {
  const Model& model = performance_.rig->model();
  const bool is_retuned = *jiggle != *performance_.jiggle;
  const bool is_rerigged = *rigging != *performance_.rigging;
  if (!is_retuned && !is_rerigged && adjustments == performance_.adjustments) return;
  if (swing_ && (is_retuned || is_rerigged ||
                 without_looks(adjustments, model) != without_looks(performance_.adjustments, model)))
    playback_ ? playback_->go_live(performance_, *swing_, pose_) : swing_->mark_inexact();
  if (performance_.feet && playback_end_ &&
      (adjustments.pose != performance_.adjustments.pose ||
       adjustments.placement != performance_.adjustments.placement))
    live_feet_.take_hold(performance_, posed_at_);
  if (is_retuned) retune(jiggle);
  performance_.adjustments = adjustments;
  performance_.rigging = rigging;
  rig_chains(performance_);
  is_stale_ = true;
}

void Actor::retune(const JigglePointer& jiggle) {
  performance_.jiggle = jiggle;
  const std::optional<Swing> before = std::exchange(swing_, make_swing());
  if (swing_ && before) {
    if (before->step() >= 0 && !swing_->continue_from(performance_, *before))
      swing_->resume(performance_, posed_at_, pose_, pose_);
  } else if (playback_end_) {
    start_playback(*playback_end_);
  }
}

Seconds Actor::shown_step_time() const {
  const Record* record = playback_ && !playback_->is_live() ? playback_->record() : nullptr;
  return record ? record->mean_step_time() : last_step_time();
}

std::vector<TimedMishap> Actor::mishaps() const {
  if (playback_) return playback_->record() ? playback_->record()->mishaps() : std::vector<TimedMishap>{};
  if (!swing_) return {};
  return {swing_->mishaps().begin(), swing_->mishaps().end()};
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
  // A body may have no bone, or only turn it. The solver knows better, but only while it is what is shown.
  if (swing_ && (playback_ ? playback_->is_live() : swing_->step() >= 0))
    swing_->solver().read_bodies(places);
}

}  // namespace odori
