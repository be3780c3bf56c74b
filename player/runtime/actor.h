#pragma once

#include <optional>

#include "player/runtime/live_feet.h"

namespace odori {

// One model on the stage, with its own pose and swing.
class Actor {
 public:
  Actor(BoundModel bound_model, Physics physics);

  const BoundModel& bound_model() const { return bound_model_; }
  const Pose& pose() const { return pose_; }
  Physics physics() const { return physics_; }
  bool swings() const { return swing_.has_value(); }

  // Simulates every step from frame 0, or goes on from the last frame if this one is later.
  void pose_at(Frame at);

  // For the window, in place of pose_at(): after start_swing_player(), show() never takes long. It returns
  // whether the pose has changed.
  void start_swing_player(Frame last_frame);
  bool show(const Moment& moment);
  // Prepares for going from the last frame back to the start, keeping the swing if the dance has no seam.
  void loop();
  // Poses another frame as show() would, if that takes no simulation. Returns whether it did.
  bool recall(Frame at, Pose& pose) const;
  // Whether show() has more to do soon, even if the frame stays.
  bool is_moving() const { return (swing_player_ && swing_player_->is_moving()) || live_feet_.is_moving(); }
  // Null before start_swing_player(), or if nothing swings.
  const SwingPlayer* swing_player() const { return swing_player_ ? &*swing_player_ : nullptr; }

  // Makes the next show() pose it anew.
  void mark_stale() { is_stale_ = true; }
  // Each of these two changes a pose that has just been made.
  void fade_towards(const Pose& other, float share);
  void follow_parent(const BoundLink& link, const Pose& parent);

  // Makes `looking` its pose, with the eyes turned towards that point in the world.
  void look_at(const glm::vec3& eye, bool may_turn_head, Pose& looking) const;

  // Takes on the user's changes, and returns whether there were any. What swings carries on from where it is.
  bool adjust(const Adjustments& adjustments, const SwingSettingsPointer& swing_settings,
              const IkSettingsPointer& ik_settings);

  // Takes on a change to the models that it hangs from. What swings carries on here too.
  void relink(std::vector<BoundLink> links);
  // The same, for the models that it may bump into.
  void set_neighbours(Neighbours neighbours);

  // Whether adjust() would move any bone that does not swing.
  bool would_move(const Adjustments& adjustments, const IkSettings& ik_settings) const;

  // How long the solver took over its last step.
  Seconds last_step_time() const { return swing_ ? swing_->solver_time() : 0; }
  // How long a step takes, going by the cache while that is what is shown.
  Seconds shown_step_time() const;

  // What has blown up in the dance, as far as that has been simulated.
  std::vector<TimedBlowUp> blow_ups() const;

  // Replaces the contents of `places` with where each rigid body is in pose().
  void locate_bodies(std::vector<Transform>& places) const;

 private:
  std::optional<SwingSimulation> make_swing() const;
  void go_live();
  void retune(const SwingSettingsPointer& swing_settings);
  void pose_without_physics(Frame at, Pose& pose) const;

  BoundModel bound_model_;
  Physics physics_;
  Pose pose_;
  Frame posed_at_ = 0;
  bool is_stale_ = true;
  std::optional<SwingSimulation> swing_;
  std::optional<Frame> playback_end_;
  std::optional<SwingPlayer> swing_player_;
  LiveFeet live_feet_;
  mutable std::vector<Transform> recalled_;  // Scratch space.
};

}  // namespace odori
