#include "player/scene/swing.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "player/animation/bones.h"
#include "player/animation/morphs.h"

namespace odori {
namespace {

constexpr Seconds kLeadInTime = 0.5;
constexpr Seconds kSettlingTime = 2;

// Per second. Critical for a pendulum as long as a twin tail, which is what takes longest to hang still.
constexpr float kSettlingDamping = 6;

// Moves the whole pose so that its hips face as `wanted` does, above or below it.
void pin_hips(BoneIndex hips, Transform wanted, Pose& pose) {
  wanted.translation.y = pose.model_from_bone[hips].translation.y;
  const Transform correction = wanted * inverse(pose.model_from_bone[hips]);
  for (Transform& bone : pose.model_from_bone) bone = correction * bone;
}

}  // namespace

Swing::Swing(const Performance& performance, std::unique_ptr<Solver> solver, Seconds memory)
    : solver_(std::move(solver)),
      simulated_(prepare_simulated_bones(performance.rig->skeleton, solver_->bones())),
      step_pose_(performance.rig->model()),
      solver_output_(simulated_.bones.size()),
      shown_(simulated_.bones.size()),
      capacity_(2 + static_cast<int64_t>(memory * solver_->steps_per_second())),
      ring_(capacity_ * simulated_.bones.size()) {
  impulses_.reserve(count_impulses(performance.rig->model()));
}

Frame Swing::frame_of(int64_t step) const {
  return static_cast<double>(step) * kFramesPerSecond / solver_->steps_per_second();
}

double Swing::step_at(Frame frame) const { return frame * solver_->steps_per_second() / kFramesPerSecond; }

std::span<Transform> Swing::remembered(int64_t step) {
  return std::span(ring_).subspan((ring_origin_ + step) % capacity_ * shown_.size(), shown_.size());
}

SolverInput Swing::solver_input(float extra_damping) const {
  return {step_pose_.model_from_bone, step_pose_.physics_weights, impulses_, extra_damping};
}

void Swing::animate(const Performance& performance, Frame at, Pose& pose) const {
  sample_performance(performance, at, pose);
  suspend_simulated_chains(performance.rig->skeleton, simulated_, pose);
  pose_before_physics(performance.rig->skeleton, pose);
}

// Bodies only start clear of each other in the rest pose. Dropped straight into a crouch, a skirt would
// begin with the legs through it, so the limbs go there gradually while the hips stay in place.
void Swing::lead_in(const Performance& performance, Frame at) {
  const Rig& rig = *performance.rig;
  animate(performance, at, step_pose_);
  const Transform hips = step_pose_.model_from_bone[rig.hips];
  // The solved pose rather than the keys: halfway to its goal, an IK leg may be anywhere.
  const std::vector<Transform> solved = step_pose_.local;
  const auto steps = static_cast<int>(kLeadInTime * solver_->steps_per_second());
  for (int step = 0; step < steps; ++step) {
    const float share = glm::smoothstep(0.0f, 1.0f, static_cast<float>(step) / static_cast<float>(steps));
    for (const auto [bone, kind] : rig.skeleton.steps) {
      if (kind != BoneStep::Kind::kPlace) continue;
      step_pose_.local[bone] = blend({}, solved[bone], share);
      place_bone(rig.skeleton, bone, step_pose_);
    }
    pin_hips(rig.hips, hips, step_pose_);
    if (step == 0) solver_->reset(solver_input(0));
    solver_->step(solver_input(kSettlingDamping));
  }
}

void Swing::restart(const Performance& performance, Frame at) {
  first_step_ = last_step_ = static_cast<int64_t>(step_at(at));
  exact_ = first_step_ == 0;
  impulses_.clear();
  lead_in(performance, latest());
  animate(performance, latest(), step_pose_);
  for (int step = 0; step < kSettlingTime * solver_->steps_per_second(); ++step) {
    solver_->step(solver_input(kSettlingDamping));
  }
  remember_step(performance.rig->skeleton);
  std::ranges::copy(remembered(last_step_), shown_.begin());
}

void Swing::wrap_around(const Performance& performance, Frame end) {
  const auto end_step = static_cast<int64_t>(std::ceil(step_at(end)));
  advance_to(performance, end_step);
  ring_origin_ += end_step;
  first_step_ = 0;
  last_step_ -= end_step;
  exact_ = false;
}

void Swing::advance_to(const Performance& performance, int64_t step) {
  while (last_step_ < step) {
    ++last_step_;
    first_step_ = std::max(first_step_, last_step_ - capacity_ + 1);
    animate(performance, latest(), step_pose_);
    collect_impulses(performance.rig->model(), step_pose_, impulses_);
    solver_->step(solver_input(0));
    remember_step(performance.rig->skeleton);
  }
}

void Swing::remember_step(const Skeleton& skeleton) {
  solver_->read_bones(solver_output_);
  capture_simulation(skeleton, simulated_, solver_output_, step_pose_, remembered(last_step_));
}

void Swing::pose_at(const Performance& performance, Frame at, Pose& pose) {
  assert(has_begun() && at >= earliest());
  const double step = step_at(at);
  const auto before = static_cast<int64_t>(step);
  const auto after = static_cast<int64_t>(std::ceil(step));
  const bool is_new_step = before == after && after > last_step_;
  advance_to(performance, after);

  const std::span<const Transform> from = remembered(before);
  const std::span<const Transform> to = remembered(after);
  const auto share = static_cast<float>(step - std::floor(step));
  for (size_t slot = 0; slot < shown_.size(); ++slot) {
    shown_[slot] = before == after ? from[slot] : blend(from[slot], to[slot], share);
  }
  if (is_new_step) {
    pose = step_pose_;  // The step has just worked out this very pose.
  } else {
    pose_holding(performance, at, pose);
  }
}

void Swing::pose_holding(const Performance& performance, Frame at, Pose& pose) const {
  animate(performance, at, pose);
  apply_simulation(performance.rig->skeleton, simulated_, shown_, pose);
}

}  // namespace odori
