#include "player/runtime/swing.h"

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
constexpr size_t kMostMishaps = 256;

// Per second. Critical for a pendulum as long as a twin tail, which is what takes longest to hang still.
constexpr float kSettlingDamping = 6;

// Moves the whole pose so that its hips face as `wanted` does, above or below it.
void pin_hips(BoneIndex hips, Transform wanted, Pose& pose) {
  wanted.translation.y = pose.model_from_bone[hips].translation.y;
  const Transform correction = wanted * inverse(pose.model_from_bone[hips]);
  for (Transform& bone : pose.model_from_bone) bone = correction * bone;
}

}  // namespace

void pose_unswung(const Performance& performance, Frame at, const SimulatedBones& simulated, Pose& pose) {
  sample_performance(performance, at, pose);
  suspend_simulated_chains(performance.skeleton, simulated, pose);
  pose_before_physics(performance, at, pose);
}

StepSpan::StepSpan(Frame frame) {
  const double step = frame * kStepsPerSecond / kFramesPerSecond;
  before = static_cast<Step>(step);
  after = static_cast<Step>(std::ceil(step));
  share = static_cast<float>(step - std::floor(step));
}

void blend_all(std::span<const Transform> from, std::span<const Transform> to, float share,
               std::span<Transform> out) {
  for (size_t slot = 0; slot < out.size(); ++slot)
    out[slot] = share == 0 ? from[slot] : blend(from[slot], to[slot], share);
}

void pose_with_locals(const Performance& performance, Frame at, const SimulatedBones& simulated,
                      std::span<const Transform> locals, Pose& pose) {
  pose_unswung(performance, at, simulated, pose);
  apply_simulation(performance.skeleton, simulated, locals, pose);
}

Swing::Swing(const Performance& performance, std::unique_ptr<Solver> solver)
    : solver_(std::move(solver)),
      simulated_(prepare_simulated_bones(performance.skeleton, solver_->bones())),
      step_pose_(performance.rig->model()),
      solver_output_(simulated_.bones.size()),
      previous_(solver_output_),
      latest_(solver_output_),
      between_(solver_output_) {
  impulses_.reserve(count_impulses(performance.rig->model()));
  mishaps_.reserve(kMostMishaps + performance.jiggle->parts.size());
}

SolverInput Swing::solver_input(float extra_damping) const {
  return {step_pose_.model_from_bone,
          step_pose_.physics_weights,
          impulses_,
          extra_damping,
          static_cast<double>(step_ + lingered_) / kStepsPerSecond,
          step_pose_.scale};
}

void Swing::animate(const Performance& performance) {
  pose_unswung(performance, frame_of(step_), simulated_, step_pose_);
}

void Swing::take_step(float extra_damping) {
  const Stopwatch watch;
  solver_->step(solver_input(extra_damping));
  solver_time_ = watch.elapsed();
  for (const Mishap& mishap : solver_->mishaps()) {
    if (mishaps_.size() < kMostMishaps || mishap.remedy == Mishap::Remedy::kGivenToVerlet)
      mishaps_.push_back({mishap, frame_of(step_)});
  }
}

void Swing::capture(const Performance& performance) {
  solver_->read_bones(solver_output_);
  capture_simulation(performance.skeleton, simulated_, solver_output_, step_pose_, latest_);
}

void Swing::begin_run(Step step) {
  step_ = step;
  lingered_ = 0;
  has_previous_ = exact_ = false;
  impulses_.clear();
  mishaps_.clear();
}

// Bodies only start clear of each other in the rest pose. Dropped straight into a crouch, a skirt would
// begin with the legs through it, so the limbs go there gradually while the hips stay in place.
void Swing::lead_in(const Performance& performance) {
  const Rig& rig = *performance.rig;
  animate(performance);
  const Transform hips = step_pose_.model_from_bone[rig.hips];
  // The solved pose rather than the keys: halfway to its goal, an IK leg may be anywhere.
  const std::vector<Transform> solved = step_pose_.local;
  for (int step = 0; step < kLeadInSteps; ++step) {
    const float share = glm::smoothstep(0.0f, 1.0f, static_cast<float>(step) / kLeadInSteps);
    for (const auto [bone, kind] : performance.skeleton.steps) {
      if (kind != BoneStep::Kind::kPlace) continue;
      step_pose_.local[bone] = blend({}, solved[bone], share);
      place_bone(performance.skeleton, bone, step_pose_);
    }
    pin_hips(rig.hips, hips, step_pose_);
    if (step == 0) solver_->reset(solver_input());
    take_step(kSettlingDamping);
  }
}

void Swing::restart(const Performance& performance, Frame at, const std::stop_token& stop) {
  begin_run(StepSpan(at).before);
  lead_in(performance);
  animate(performance);
  for (int step = 0; step < kSettlingSteps && !stop.stop_requested(); ++step) take_step(kSettlingDamping);
  capture(performance);
  exact_ = step_ == 0;
}

void Swing::resume(const Performance& performance, Frame at, const Pose& shown, const Pose& step_before) {
  begin_run(StepSpan(at).before);
  // On the body as it is at a whole step, which need not be where the poses have it.
  const auto place = [&](const Pose& pose, Step step) {
    for (size_t slot = 0; slot < latest_.size(); ++slot)
      latest_[slot] = pose.local[simulated_.bones[slot].bone];
    pose_with_locals(performance, frame_of(std::max<Step>(step, 0)), simulated_, latest_, step_pose_);
    return step_pose_.model_from_bone;
  };
  const std::vector<Transform> now = place(shown, step_);
  const std::vector<Transform> before = place(step_before, &step_before == &shown ? step_ : step_ - 1);
  animate(performance);
  solver_->resume(solver_input(), {now, before});
  capture(performance);
}

bool Swing::continue_from(const Performance& performance, const Swing& other) {
  begin_run(other.step_);
  lingered_ = other.lingered_;
  animate(performance);
  if (!solver_->continue_from(*other.solver_, solver_input())) return false;
  capture(performance);
  previous_ = latest_;
  has_previous_ = true;
  return true;
}

void Swing::advance(const Performance& performance) {
  ++step_;
  animate(performance);
  finish_step(performance);
}

void Swing::advance(const Performance& performance, const Pose& unswung) {
  ++step_;
  step_pose_ = unswung;
  finish_step(performance);
}

void Swing::finish_step(const Performance& performance) {
  collect_impulses(performance.rig->model(), step_pose_, impulses_);
  take_step(0);
  std::swap(previous_, latest_);
  capture(performance);
  has_previous_ = true;
}

void Swing::linger(const Performance& performance) {
  --step_;
  ++lingered_;
  advance(performance);
  exact_ = false;
}

void Swing::wrap_around(const Performance& performance, Step end) {
  while (step_ < end) advance(performance);
  step_ -= end;
  exact_ = false;
}

std::span<const Transform> Swing::locals_at(const Performance& performance, Frame at) {
  assert(can_reach(at));
  const StepSpan span(at);
  while (step_ < span.after) advance(performance);
  if (span.before == step_) return latest_;
  blend_all(previous_, latest_, span.share, between_);
  return between_;
}

void Swing::pose_at(const Performance& performance, Frame at, Pose& pose) {
  const StepSpan span(at);
  const bool is_new_step = span.before == span.after && span.after > step_;
  const std::span<const Transform> locals = locals_at(performance, at);
  if (is_new_step) {
    pose = step_pose_;  // The step has just worked out this very pose.
  } else {
    pose_with_locals(performance, at, simulated_, locals, pose);
  }
}

}  // namespace odori
