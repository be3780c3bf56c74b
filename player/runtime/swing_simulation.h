#pragma once

#include <memory>
#include <stop_token>
#include <vector>

#include "physics/solver.h"
#include "player/animation/simulated_bones.h"
#include "player/project/bound_model.h"
#include "player/runtime/surroundings.h"

namespace odori {

using Step = int64_t;

inline Frame frame_of(Step step) { return static_cast<double>(step) * kFramesPerSecond / kStepsPerSecond; }

// The steps on either side of a frame.
struct StepSpan {
  explicit StepSpan(Frame frame);

  Step before;
  Step after;   // The same, if the frame falls on a step.
  float share;  // Of the way between them.
};

// `share` 0 gives `from` to the bit.
void blend_all(std::span<const Transform> from, std::span<const Transform> to, float share,
               std::span<Transform> out);

struct TimedBlowUp : BlowUp {
  Frame frame = 0;
};

// Poses it as a solver gets it.
void pose_unswung(const BoundModel& bound_model, Frame at, const SimulatedBones& simulated, Pose& pose);

// Poses everything but the chains after physics, with these local transforms for the simulated bones.
void pose_with_locals(const BoundModel& bound_model, Frame at, const SimulatedBones& simulated,
                      std::span<const Transform> locals, Pose& pose);

// Runs a solver along a bound model in fixed steps, each of which samples the animation at its own time.
// The result is a function of the step and of where the run began, never of the frames that were asked for.
//
// Every member takes the bound model that the swing was built for.
class SwingSimulation {
 public:
  SwingSimulation(const BoundModel& bound_model, std::unique_ptr<Solver> solver);

  // Begins a run with everything hanging still in the pose of frame `at`. If it is stopped, the run is no
  // use.
  void restart(const BoundModel& bound_model, Frame at, const std::stop_token& stop = {});

  // Begins a run with everything where `shown` has it, and moving as it did from `step_before`. For
  // rest, pass the same pose twice.
  void resume(const BoundModel& bound_model, Frame at, const Pose& shown, const Pose& step_before);

  // Takes over another's run, speeds and all. Returns false if its solver is too different.
  bool continue_from(const BoundModel& bound_model, const SwingSimulation& other);

  void advance(const BoundModel& bound_model);
  // The same, given what pose_unswung() gives for the next step.
  void advance(const BoundModel& bound_model, const Pose& unswung);

  // Takes a step while the dance stands still.
  void linger(const BoundModel& bound_model);

  // Carries the run over from step `end` to step 0, which must have the same pose.
  void wrap_around(const BoundModel& bound_model, Step end);

  // Whether locals_at() can get to the frame by going on. It cannot before the first run.
  bool can_reach(Frame at) const {
    return step_ >= 0 && StepSpan(at).before >= step_ - (has_previous_ ? 1 : 0);
  }
  Step step() const { return step_; }

  // Whether this run began at frame 0 and was left alone, and so gives the poses that an export does.
  bool is_exact() const { return exact_; }
  void mark_inexact() { exact_ = false; }

  // The simulated bones' local transforms: at step(), and at a frame, simulating up to it first.
  const SimulatedBones& simulated() const { return simulated_; }
  std::span<const Transform> locals() const { return latest_; }
  std::span<const Transform> locals_at(const BoundModel& bound_model, Frame at);

  // Poses everything but the chains after physics, simulating up to `at` first.
  void pose_at(const BoundModel& bound_model, Frame at, Pose& pose);

  // All as they are at step(). The pose lacks the chains after physics.
  const Solver& solver() const { return *solver_; }
  const Pose& pose() const { return step_pose_; }
  Seconds solver_time() const { return solver_time_; }

  // The first few of this run.
  std::span<const TimedBlowUp> blow_ups() const { return blow_ups_; }

 private:
  void begin_run(Step step);
  void lead_in(const BoundModel& bound_model);
  void take_step(const BoundModel& bound_model, float extra_damping);
  void finish_step(const BoundModel& bound_model);
  void capture(const BoundModel& bound_model);
  void animate(const BoundModel& bound_model);
  SolverInput solver_input(float extra_damping = 0) const;

  std::unique_ptr<Solver> solver_;
  SimulatedBones simulated_;
  Pose step_pose_;
  glm::vec3 gravity_ = -kAxisY;
  Surroundings surroundings_;
  std::vector<Impulse> impulses_;
  std::vector<Transform> solver_output_;
  std::vector<Transform> previous_;
  std::vector<Transform> latest_;
  std::vector<Transform> between_;
  std::vector<TimedBlowUp> blow_ups_;
  Step step_ = -1;
  Step lingered_ = 0;
  Seconds solver_time_ = 0;
  bool has_previous_ = false;
  bool exact_ = false;
};

}  // namespace odori
