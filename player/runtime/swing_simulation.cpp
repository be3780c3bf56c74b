#include "player/runtime/swing_simulation.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "player/animation/bones.h"
#include "player/animation/morphs.h"
#include "player/runtime/stopwatch.h"

namespace odori {
namespace {

constexpr int kLeadInSteps = kStepsPerSecond / 2;
constexpr int kSettlingSteps = 2 * kStepsPerSecond;
constexpr size_t kMostBlowUps = 256;

// Per second. Critical for a pendulum as long as a twin tail, which is what takes longest to hang still.
constexpr float kSettlingDamping = 6;

// Moves the whole pose so that its hips face as `wanted` does, above or below it.
void pin_hips(BoneIndex hips, Transform wanted, Pose& pose) {
  wanted.translation.y = pose.model_from_bone[hips].translation.y;
  const Transform correction = wanted * inverse(pose.model_from_bone[hips]);
  for (Transform& bone : pose.model_from_bone) bone = correction * bone;
}

}  // namespace

void pose_unswung(const BoundModel& bound_model, Frame at, const SimulatedBones& simulated, Pose& pose) {
  sample_bound_model(bound_model, at, pose);
  suspend_simulated_chains(bound_model.skeleton, simulated, pose);
  pose_before_physics(bound_model, at, pose);
}

StepSpan::StepSpan(Frame frame) {
  assert(frame >= 0);
  const double step = frame * kStepsPerSecond / kFramesPerSecond;
  before = static_cast<Step>(step);
  after = static_cast<Step>(std::ceil(step));
  share = static_cast<float>(step - std::floor(step));
}

void blend_all(std::span<const Transform> from, std::span<const Transform> to, float share,
               std::span<Transform> out) {
  assert(from.size() == out.size() && to.size() == out.size());
  for (size_t slot = 0; slot < out.size(); ++slot)
    out[slot] = share == 0 ? from[slot] : blend(from[slot], to[slot], share);
}

void pose_with_locals(const BoundModel& bound_model, Frame at, const SimulatedBones& simulated,
                      std::span<const Transform> locals, Pose& pose) {
  pose_unswung(bound_model, at, simulated, pose);
  apply_simulation(bound_model.skeleton, simulated, locals, pose);
}

SwingSimulation::SwingSimulation(const BoundModel& bound_model, std::unique_ptr<Solver> solver)
    : solver_(std::move(solver)),
      simulated_(prepare_simulated_bones(bound_model.skeleton, solver_->bones())),
      step_pose_(bound_model.prepared->model()),
      solver_output_(simulated_.bones.size()),
      previous_(solver_output_),
      latest_(solver_output_),
      between_(solver_output_) {
  impulses_.reserve(count_impulses(bound_model.prepared->model()));
  blow_ups_.reserve(kMostBlowUps + bound_model.swing_settings->parts.size());
}

SolverInput SwingSimulation::solver_input(float extra_damping) const {
  return {step_pose_.model_from_bone,
          step_pose_.physics_weights,
          impulses_,
          extra_damping,
          static_cast<double>(step_ + lingered_) / kStepsPerSecond,
          step_pose_.scale,
          {},
          gravity_};
}

void SwingSimulation::animate(const BoundModel& bound_model) {
  pose_unswung(bound_model, frame_of(step_), simulated_, step_pose_);
}

void SwingSimulation::take_step(const BoundModel& bound_model, float extra_damping) {
  assert(step_ >= 0 && "restart() or resume() comes first");
  gravity_ = pull_of_gravity(bound_model.clip.gravity, frame_of(step_));
  SolverInput input = solver_input(extra_damping);
  if (!bound_model.neighbours.empty()) {
    solver_->read_bones(solver_output_);
    input.obstacles = surroundings_.look(bound_model, frame_of(step_), input.scale, solver_output_);
  }
  const Stopwatch watch;
  solver_->step(input);
  solver_time_ = watch.elapsed();
  for (const BlowUp& blow_up : solver_->blow_ups()) {
    if (blow_ups_.size() < kMostBlowUps || blow_up.remedy == BlowUp::Remedy::kGivenToVerlet)
      blow_ups_.push_back({blow_up, frame_of(step_)});
  }
}

void SwingSimulation::capture(const BoundModel& bound_model) {
  solver_->read_bones(solver_output_);
  capture_simulation(bound_model.skeleton, simulated_, solver_output_, step_pose_, latest_);
}

void SwingSimulation::begin_run(Step step) {
  step_ = step;
  lingered_ = 0;
  has_previous_ = exact_ = false;
  surroundings_.forget();
  impulses_.clear();
  blow_ups_.clear();
}

// Bodies only start clear of each other in the rest pose. Dropped straight into a crouch, a skirt would
// begin with the legs through it, so the limbs go there gradually while the hips stay in place.
void SwingSimulation::lead_in(const BoundModel& bound_model) {
  const PreparedModel& prepared = *bound_model.prepared;
  animate(bound_model);
  const Transform hips = step_pose_.model_from_bone[prepared.hips];
  // The solved pose rather than the keys: halfway to its goal, an IK leg may be anywhere.
  const std::vector<Transform> solved = step_pose_.local;
  for (int step = 0; step < kLeadInSteps; ++step) {
    const float share = glm::smoothstep(0.0f, 1.0f, static_cast<float>(step) / kLeadInSteps);
    for (const auto [bone, kind] : bound_model.skeleton.steps) {
      if (kind != BoneStep::Kind::kPlace) continue;
      step_pose_.local[bone] = blend({}, solved[bone], share);
      place_bone(bound_model.skeleton, bone, step_pose_);
    }
    pin_hips(prepared.hips, hips, step_pose_);
    if (step == 0) solver_->reset(solver_input());
    take_step(bound_model, kSettlingDamping);
  }
}

void SwingSimulation::restart(const BoundModel& bound_model, Frame at, const std::stop_token& stop) {
  begin_run(StepSpan(at).before);
  lead_in(bound_model);
  animate(bound_model);
  for (int step = 0; step < kSettlingSteps && !stop.stop_requested(); ++step)
    take_step(bound_model, kSettlingDamping);
  capture(bound_model);
  exact_ = step_ == 0;
}

void SwingSimulation::resume(const BoundModel& bound_model, Frame at, const Pose& shown,
                             const Pose& step_before) {
  begin_run(StepSpan(at).before);
  // On the body as it is at a whole step, which need not be where the poses have it.
  const auto place = [&](const Pose& pose, Step step) {
    for (size_t slot = 0; slot < latest_.size(); ++slot)
      latest_[slot] = pose.local[simulated_.bones[slot].bone];
    pose_with_locals(bound_model, frame_of(std::max<Step>(step, 0)), simulated_, latest_, step_pose_);
    return step_pose_.model_from_bone;
  };
  const std::vector<Transform> now = place(shown, step_);
  const std::vector<Transform> before = place(step_before, &step_before == &shown ? step_ : step_ - 1);
  animate(bound_model);
  solver_->resume(solver_input(), {now, before});
  capture(bound_model);
}

bool SwingSimulation::continue_from(const BoundModel& bound_model, const SwingSimulation& other) {
  begin_run(other.step_);
  lingered_ = other.lingered_;
  animate(bound_model);
  if (!solver_->continue_from(*other.solver_, solver_input())) return false;
  capture(bound_model);
  previous_ = latest_;
  has_previous_ = true;
  return true;
}

void SwingSimulation::advance(const BoundModel& bound_model) {
  ++step_;
  animate(bound_model);
  finish_step(bound_model);
}

void SwingSimulation::advance(const BoundModel& bound_model, const Pose& unswung) {
  ++step_;
  step_pose_ = unswung;
  finish_step(bound_model);
}

void SwingSimulation::finish_step(const BoundModel& bound_model) {
  collect_impulses(bound_model.prepared->model(), step_pose_, impulses_);
  take_step(bound_model, 0);
  std::swap(previous_, latest_);
  capture(bound_model);
  has_previous_ = true;
}

void SwingSimulation::linger(const BoundModel& bound_model) {
  --step_;
  ++lingered_;
  advance(bound_model);
  exact_ = false;
}

void SwingSimulation::wrap_around(const BoundModel& bound_model, Step end) {
  while (step_ < end) advance(bound_model);
  step_ -= end;
  exact_ = false;
}

std::span<const Transform> SwingSimulation::locals_at(const BoundModel& bound_model, Frame at) {
  assert(can_reach(at));
  const StepSpan span(at);
  while (step_ < span.after) advance(bound_model);
  if (span.before == step_) return latest_;
  blend_all(previous_, latest_, span.share, between_);
  return between_;
}

void SwingSimulation::pose_at(const BoundModel& bound_model, Frame at, Pose& pose) {
  const StepSpan span(at);
  const bool is_new_step = span.before == span.after && span.after > step_;
  const std::span<const Transform> locals = locals_at(bound_model, at);
  if (is_new_step) {
    pose = step_pose_;  // The step has just worked out this very pose.
  } else {
    pose_with_locals(bound_model, at, simulated_, locals, pose);
  }
}

}  // namespace odori
