#pragma once

#include <optional>

#include "player/scene/performance.h"
#include "player/scene/swing.h"

namespace odori {

enum class Physics : uint8_t { kOff, kBullet };

// How the swing gets to a frame that is neither remembered nor just ahead.
enum class Seek : uint8_t {
  kReplay,  // Simulate every step from frame 0. Exact, and as slow as the frame is late.
  kSettle,  // Let it hang still there, and go on from that.
  kHold,    // Do not simulate: keep its present shape. For dragging along the timeline.
};

// One model on the stage, with its own pose and swing.
class Actor {
 public:
  // `memory` is how far back a frame can be shown again with the swing that it had.
  Actor(Performance performance, Physics physics, Seconds memory = 0);

  const Performance& performance() const { return performance_; }
  const Pose& pose() const { return pose_; }

  // Whether pose() is what a replay from frame 0 gives.
  bool is_exact() const { return exact_; }

  void pose_at(Frame at, Seek seek = Seek::kReplay);

  // Replaces the contents of `places` with where each rigid body is in pose().
  void locate_bodies(std::vector<Transform>& places) const;

  // Prepares for going from frame `end` back to the start, keeping the swing if the dance has no seam.
  void loop(Frame end);

  void set_morph_overrides(const MorphOverrides& overrides) { performance_.morph_overrides = overrides; }

 private:
  Performance performance_;
  Pose pose_;
  std::optional<Swing> swing_;
  Frame posed_at_ = 0;
  bool exact_ = true;
};

}  // namespace odori
