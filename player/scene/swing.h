#pragma once

#include <memory>
#include <vector>

#include "physics/solver.h"
#include "player/animation/simulated_bones.h"
#include "player/scene/performance.h"

namespace odori {

// Runs a solver along a performance in fixed steps, each of which samples the animation at its own time.
// The result is a function of the step and of where the run began, never of the frames that were asked for.
//
// Every member takes the performance that the swing was built for.
class Swing {
 public:
  // Remembers the steps of the last `memory` seconds, and at least two.
  Swing(const Performance& performance, std::unique_ptr<Solver> solver, Seconds memory);

  // Begins a new run, with everything hanging still in the pose of frame `at`.
  void restart(const Performance& performance, Frame at);

  // Carries the run over from frame `end` to frame 0, which must have the same pose.
  void wrap_around(const Performance& performance, Frame end);

  // The earliest and the latest frame that is remembered. Before the first restart(), there is none.
  bool has_begun() const { return last_step_ >= 0; }
  Frame earliest() const { return frame_of(first_step_); }
  Frame latest() const { return frame_of(last_step_); }

  // Whether this run began at frame 0, and so gives the poses that an export does.
  bool is_exact() const { return exact_; }

  // Poses everything but the chains after physics, simulating up to `at` first. It must not be before
  // earliest().
  void pose_at(const Performance& performance, Frame at, Pose& pose);

  // The same with the simulated bones as pose_at() last left them, which costs no simulation.
  void pose_holding(const Performance& performance, Frame at, Pose& pose) const;

  // As it stands at latest().
  const Solver& solver() const { return *solver_; }

 private:
  Frame frame_of(int64_t step) const;
  double step_at(Frame frame) const;
  std::span<Transform> remembered(int64_t step);

  void animate(const Performance& performance, Frame at, Pose& pose) const;
  void lead_in(const Performance& performance, Frame at);
  void advance_to(const Performance& performance, int64_t step);
  void remember_step(const Skeleton& skeleton);
  SolverInput solver_input(float extra_damping) const;

  std::unique_ptr<Solver> solver_;
  SimulatedBones simulated_;
  Pose step_pose_;
  std::vector<Impulse> impulses_;
  std::vector<Transform> solver_output_;
  std::vector<Transform> shown_;

  int64_t capacity_;             // In steps.
  std::vector<Transform> ring_;  // The local transforms of each remembered step.
  int64_t ring_origin_ = 0;      // The place of step 0.
  int64_t first_step_ = 0;
  int64_t last_step_ = -1;
  bool exact_ = false;
};

}  // namespace odori
