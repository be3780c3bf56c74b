#include "player/runtime/actor.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "player/animation/bones.h"
#include "player/animation/ik/chains.h"
#include "player/project/linking.h"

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
  adjustments.appearance = {};
  adjustments.face.looks_at_camera = false;
  return adjustments;
}

}  // namespace

Actor::Actor(BoundModel bound_model, Physics physics)
    : bound_model_(std::move(bound_model)),
      physics_(physics),
      pose_(bound_model_.prepared->model()),
      swing_(make_swing()) {}

std::optional<SwingSimulation> Actor::make_swing() const {
  std::unique_ptr<Solver> solver = make_solver(bound_model_, physics_);
  return solver ? std::make_optional<SwingSimulation>(bound_model_, std::move(solver)) : std::nullopt;
}

void Actor::pose_without_physics(Frame at, Pose& pose) const {
  sample_bound_model(bound_model_, at, pose);
  pose_before_physics(bound_model_, at, pose);
}

void Actor::pose_at(Frame at) {
  posed_at_ = at;
  if (swing_) {
    if (!swing_->is_exact() || !swing_->can_reach(at)) swing_->restart(bound_model_, 0);
    swing_->pose_at(bound_model_, at, pose_);
  } else {
    pose_without_physics(at, pose_);
  }
  solve_chains(bound_model_.skeleton, Phase::kAfterPhysics, pose_);
}

void Actor::start_swing_player(Frame last_frame) {
  playback_end_ = last_frame;
  swing_player_.reset();
  if (swing_) swing_player_.emplace(bound_model_, physics_, last_frame);
}

bool Actor::show(const Moment& moment) {
  posed_at_ = moment.frame;
  if (bound_model_.feet) {
    const std::optional<LegCorrection> feet = live_feet_.follow(bound_model_, moment);
    is_stale_ |= std::exchange(bound_model_.live_feet, feet) != feet;
  }
  const bool is_stale = std::exchange(is_stale_, false);
  if (swing_player_ && swing_) {
    if (!swing_player_->show(bound_model_, moment, is_stale, *swing_, pose_)) return false;
  } else {
    if (moment.arrival == Moment::Arrival::kStaying && !is_stale) return false;
    pose_without_physics(moment.frame, pose_);
  }
  solve_chains(bound_model_.skeleton, Phase::kAfterPhysics, pose_);
  return true;
}

bool Actor::recall(Frame at, Pose& pose) const {
  const SwingCache* cache = swing_player_ ? swing_player_->cache() : nullptr;
  if (!swing_) {
    pose_without_physics(at, pose);
  } else if (cache && cache->covers(at)) {
    recalled_.resize(swing_->locals().size());
    cache->read(at, recalled_);
    pose_with_locals(bound_model_, at, swing_->simulated(), recalled_, pose);
  } else {
    return false;
  }
  solve_chains(bound_model_.skeleton, Phase::kAfterPhysics, pose);
  return true;
}

void Actor::fade_towards(const Pose& other, float share) {
  blend_towards(bound_model_.skeleton, other, share, pose_);
}

void Actor::follow_parent(const BoundLink& link, const Pose& parent) {
  odori::follow_parent(bound_model_, link, posed_at_, parent, pose_);
}

void Actor::look_at(const glm::vec3& eye, bool may_turn_head, Pose& looking) const {
  looking = pose_;
  odori::look_at(eye / pose_.scale, *bound_model_.prepared, bound_model_.face, may_turn_head,
                 swing_ ? std::span(swing_->simulated().slots) : std::span<const int32_t>(), looking);
}

void Actor::go_live() {
  if (swing_) swing_player_ ? swing_player_->go_live(bound_model_, *swing_, pose_) : swing_->mark_inexact();
}

void Actor::relink(std::vector<BoundLink> links) {
  go_live();
  bound_model_.links = std::move(links);
  bound_model_.parent_poses.clear();
  is_stale_ = true;
}

void Actor::set_neighbours(Neighbours neighbours) {
  go_live();
  bound_model_.neighbours = std::move(neighbours);
  bound_model_.parent_poses.clear();
  is_stale_ = true;
}

bool Actor::would_move(const Adjustments& adjustments, const IkSettings& ik_settings) const {
  const Model& model = bound_model_.prepared->model();
  return ik_settings != *bound_model_.ik_settings ||
         without_looks(adjustments, model) != without_looks(bound_model_.adjustments, model);
}

void Actor::loop() {
  if (swing_player_ && swing_) swing_player_->loop(bound_model_, *swing_);
}

bool Actor::adjust(const Adjustments& adjustments, const SwingSettingsPointer& swing_settings,
                   const IkSettingsPointer& ik_settings) {
  const bool is_retuned = *swing_settings != *bound_model_.swing_settings;
  const bool is_rerigged = *ik_settings != *bound_model_.ik_settings;
  if (!is_retuned && !is_rerigged && adjustments == bound_model_.adjustments) return false;
  if (is_retuned || would_move(adjustments, *ik_settings)) go_live();
  if (bound_model_.feet && playback_end_ &&
      (adjustments.pose != bound_model_.adjustments.pose ||
       adjustments.placement != bound_model_.adjustments.placement))
    live_feet_.take_hold(bound_model_, posed_at_);
  if (is_retuned) retune(swing_settings);
  bound_model_.adjustments = adjustments;
  bound_model_.ik_settings = ik_settings;
  prepare_ik(bound_model_);
  is_stale_ = true;
  return true;
}

void Actor::retune(const SwingSettingsPointer& swing_settings) {
  bound_model_.swing_settings = swing_settings;
  const std::optional<SwingSimulation> before = std::exchange(swing_, make_swing());
  if (swing_ && before) {
    if (before->step() >= 0 && !swing_->continue_from(bound_model_, *before))
      swing_->resume(bound_model_, posed_at_, pose_, pose_);
  } else if (playback_end_) {
    start_swing_player(*playback_end_);
  }
}

Seconds Actor::shown_step_time() const {
  const SwingCache* cache = swing_player_ && !swing_player_->is_live() ? swing_player_->cache() : nullptr;
  return cache ? cache->mean_step_time() : last_step_time();
}

std::vector<TimedBlowUp> Actor::blow_ups() const {
  if (swing_player_)
    return swing_player_->cache() ? swing_player_->cache()->blow_ups() : std::vector<TimedBlowUp>{};
  if (!swing_) return {};
  return {swing_->blow_ups().begin(), swing_->blow_ups().end()};
}

void Actor::locate_bodies(std::vector<Transform>& places) const {
  places.clear();
  for (const RigidBody& body : bound_model_.prepared->model().bodies)
    places.push_back(place_of(body, *bound_model_.prepared, pose_));
  // A body may have no bone, or only turn it. The solver knows better, but only while it is what is shown.
  if (swing_ && (swing_player_ ? swing_player_->is_live() : swing_->step() >= 0))
    swing_->solver().read_bodies(places);
}

}  // namespace odori
