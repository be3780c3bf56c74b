#include "physics/mixed_solver.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "physics/blow_up_watch.h"
#include "physics/bullet/bullet_solver.h"
#include "physics/caught_skirts.h"
#include "physics/settings/edits.h"
#include "physics/verlet/verlet_solver.h"

namespace odori {
namespace {

constexpr int kFadeSteps = kStepsPerSecond / 2;
constexpr int kFirstLoanSteps = kStepsPerSecond;
constexpr int kTrialSteps = kStepsPerSecond / 2;
constexpr int kLongestLoanSteps = 30 * kStepsPerSecond;
constexpr int kStepsBetweenLooks = 4;  // At skirts.
constexpr int kLooksUntilCaught = 3;
constexpr float kFurthestFade = 10;  // In the model's units. A bone that was flung further just comes back.

// Who has a part that belongs to Bullet.
struct Custody {
  enum class State : uint8_t {
    kWithBullet,
    kOnLoan,  // Verlet swings it, and its bodies follow.
    kOnTrial  // Verlet still swings it, while Bullet shows unseen whether it can again.
  };

  State state = State::kWithBullet;
  int steps_left = 0;
  int next_loan = kFirstLoanSteps;
  int fade_steps = 0;
  int pierced_looks = 0;
  bool has_blown_up = false;
};

class MixedSolver final : public Solver {
 public:
  MixedSolver(const Model& model, const Skin& skin, const SwingSettings& swing_settings,
              std::span<const PartSolver> solvers, bool falls_back)
      : model_(model),
        skin_(skin),
        swing_settings_(swing_settings),
        chains_(arrange_chains(model, skin, swing_settings)),
        assigned_(solvers.begin(), solvers.end()),
        falls_back_(falls_back),
        custodies_(swing_settings.parts.size()),
        watch_(chains_, swing_settings, skin.unit),
        caught_(model, chains_, swing_settings),
        verlet_(make_verlet()),
        part_of_(model.bones.size(), kNone),
        offsets_(model.bones.size()) {
    std::vector<BoneIndex> untouchable;
    for (const SwingBone& bone : swing_settings.bones) {
      part_of_[bone.bone] = bone.part;
      if (bone.values.collision == 0) untouchable.push_back(bone.bone);
    }
    // A counterweight is in no part, and goes with the bone that it hangs from.
    for (const BoneIndex bone : skin.parents_first) {
      const BoneIndex parent = model.bones[bone].parent;
      if (part_of_[bone] == kNone && parent != kNone && !skin.shows[bone]) part_of_[bone] = part_of_[parent];
    }
    bullet_ = make_bullet_solver(model, swing_settings.bullet, swing_settings.wind, untouchable);
    std::ranges::copy_if(bullet_->bones(), std::back_inserter(bones_),
                         [&](const DrivenBone& driven) { return belongs_to_bullet(driven.bone); });
    if (verlet_) bones_.insert(bones_.end(), verlet_->bones().begin(), verlet_->bones().end());
    blow_ups_.reserve(2 * model.bones.size());
  }

  std::span<const DrivenBone> bones() const override { return bones_; }
  std::span<const BlowUp> blow_ups() const override { return blow_ups_; }

  void reset(const SolverInput& input) override {
    resume(input, {input.model_from_bone, input.model_from_bone});
  }

  void resume(const SolverInput& input, const SwungPose& swung) override {
    const bool had_loans = has_loans();
    std::ranges::fill(custodies_, Custody{});
    if (had_loans) verlet_ = make_verlet();
    for (PartIndex part = 0; part < count_of(custodies_); ++part) watch_.forget(part);
    blow_ups_.clear();
    steps_ = 0;
    bullet_->resume(for_bullet(input), swung);
    if (verlet_) verlet_->resume(input, swung);
    collect(input);
    shown_before_ = shown_;
  }

  void step(const SolverInput& input) override {
    ++steps_;
    shown_before_ = shown_;
    if (verlet_) verlet_->step(input);
    bullet_->step(for_bullet(input));
    blow_ups_.assign(bullet_->blow_ups().begin(), bullet_->blow_ups().end());
    for (Custody& custody : custodies_) custody.fade_steps = std::max(custody.fade_steps - 1, 0);
    collect(input);
    watch_.observe(by_bullet_, input.model_from_bone);
    if (verlet_) blow_ups_.insert(blow_ups_.end(), verlet_->blow_ups().begin(), verlet_->blow_ups().end());
    for (PartIndex part = 0; part < count_of(assigned_); ++part) {
      if (assigned_[part] == PartSolver::kBullet) review(part, input);
    }
  }

  void read_bones(std::span<Transform> model_from_bone) const override {
    assert(model_from_bone.size() == bones_.size());
    for (size_t slot = 0; slot < bones_.size(); ++slot) model_from_bone[slot] = shown_[bones_[slot].bone];
  }

  void read_bodies(std::span<Transform> model_from_body) const override {
    bullet_->read_bodies(model_from_body);
  }

 private:
  using State = Custody::State;

  bool belongs_to_bullet(BoneIndex bone) const {
    return part_of_[bone] != kNone && assigned_[part_of_[bone]] == PartSolver::kBullet;
  }

  bool has_loans() const {
    return std::ranges::any_of(custodies_,
                               [](const Custody& custody) { return custody.state != State::kWithBullet; });
  }

  std::unique_ptr<Solver> make_verlet() const {
    std::vector<PartSolver> solvers = assigned_;
    for (size_t part = 0; part < solvers.size(); ++part) {
      if (custodies_[part].state != State::kWithBullet) solvers[part] = PartSolver::kVerlet;
    }
    return make_verlet_share(model_, skin_, swing_settings_, solvers);
  }

  SolverInput for_bullet(SolverInput input) {
    assert(input.model_from_bone.size() == model_.bones.size() &&
           input.physics_weights.size() == model_.bones.size());
    weights_.assign(input.physics_weights.begin(), input.physics_weights.end());
    for (const DrivenBone& driven : bullet_->bones()) {
      if (!belongs_to_bullet(driven.bone) || custodies_[part_of_[driven.bone]].state == State::kOnLoan)
        weights_[driven.bone] = kLeftOut;
    }
    input.physics_weights = weights_;
    if (has_loans()) {
      by_bullet_.assign(input.model_from_bone.begin(), input.model_from_bone.end());
      overlay(*verlet_, by_bullet_);
      input.model_from_bone = by_bullet_;
    }
    return input;
  }

  void overlay(const Solver& solver, std::span<Transform> model_from_bone) {
    results_.resize(solver.bones().size());
    solver.read_bones(results_);
    for (size_t slot = 0; const DrivenBone& driven : solver.bones())
      model_from_bone[driven.bone] = results_[slot++];
  }

  void collect(const SolverInput& input) {
    by_bullet_.assign(input.model_from_bone.begin(), input.model_from_bone.end());
    overlay(*bullet_, by_bullet_);
    shown_ = by_bullet_;
    if (verlet_) overlay(*verlet_, shown_);
    for (const SwingBone& bone : swing_settings_.bones) {
      const int steps = custodies_[bone.part].fade_steps;
      if (steps == 0) continue;
      const float share = glm::smoothstep(0.0f, 1.0f, static_cast<float>(steps) / kFadeSteps);
      shown_[bone.bone] = shown_[bone.bone] * blend({}, offsets_[bone.bone], share);
    }
  }

  // Decides who has the part in the next step.
  void review(PartIndex part, const SolverInput& input) {
    Custody& custody = custodies_[part];
    if (custody.state == State::kOnLoan) {
      if (--custody.steps_left > 0) return;
      custody = {State::kOnTrial, kTrialSteps, custody.next_loan, custody.fade_steps};
      watch_.forget(part);
      return;
    }
    // Bullet starts every part afresh when one becomes NaN, so that must not be risked again soon.
    const bool is_lost = std::ranges::any_of(
        bullet_->blow_ups(), [&](const BlowUp& blow_up) { return part_of_[blow_up.bone] == part; });
    const bool blows_up = is_lost || watch_.has_blown_up(part);
    const bool is_lent = blows_up && falls_back_ && swing_settings_.parts[part].solver == PartSolver::kAuto;
    report_once(part, blows_up, is_lent ? BlowUp::Remedy::kGivenToVerlet : BlowUp::Remedy::kLeftAlone);
    if (steps_ % kStepsBetweenLooks == 0) look_for_legs(part);

    if (is_lent || custody.pierced_looks >= kLooksUntilCaught) {
      lend(part, is_lost ? kLongestLoanSteps : custody.next_loan, blows_up, input);
    } else if (custody.state == State::kOnTrial && --custody.steps_left <= 0 && watch_.is_quiet(part) &&
               custody.pierced_looks == 0) {
      custody = {};
      change_hands(part, false, input);
    }
  }

  // A blow-up lasts until the part is quiet again. One that happens unseen, on trial, is not reported.
  void report_once(PartIndex part, bool blows_up, BlowUp::Remedy remedy) {
    Custody& custody = custodies_[part];
    if (blows_up && !custody.has_blown_up && custody.state == State::kWithBullet)
      blow_ups_.push_back({bones_of_part(swing_settings_, part).front(), remedy});
    custody.has_blown_up = blows_up || (custody.has_blown_up && !watch_.is_quiet(part));
  }

  void look_for_legs(PartIndex part) {
    int& looks = custodies_[part].pierced_looks;
    looks = watch_.is_quiet(part) && caught_.is_pierced(part, by_bullet_) ? looks + 1 : 0;
  }

  void lend(PartIndex part, int steps, bool starts_afresh, const SolverInput& input) {
    Custody& custody = custodies_[part];
    const bool was_on_trial = custody.state == State::kOnTrial;
    custody = {State::kOnLoan, steps, std::min(2 * steps, kLongestLoanSteps), custody.fade_steps};
    if (!was_on_trial) change_hands(part, starts_afresh, input);
  }

  // Nothing jumps: the difference between the two solvers fades away.
  void change_hands(PartIndex part, bool starts_afresh, const SolverInput& input) {
    const std::vector<Transform> was_shown = shown_;
    const std::vector<BoneIndex> bones = bones_of_part(swing_settings_, part);
    for (const BoneIndex bone : bones) {
      if (starts_afresh) shown_[bone] = shown_before_[bone] = input.model_from_bone[bone];
    }
    verlet_ = make_verlet();
    if (verlet_) verlet_->resume(input, {shown_, shown_before_});
    custodies_[part].fade_steps = 0;
    collect(input);
    for (const BoneIndex bone : bones) {
      offsets_[bone] = inverse(shown_[bone]) * was_shown[bone];
      if (glm::length(offsets_[bone].translation) > kFurthestFade * skin_.unit) offsets_[bone] = {};
    }
    custodies_[part].fade_steps = kFadeSteps;
    collect(input);
  }

  const Model& model_;
  const Skin& skin_;
  SwingSettings swing_settings_;
  Chains chains_;
  std::vector<PartSolver> assigned_;  // By part.
  bool falls_back_;
  std::vector<Custody> custodies_;  // By part.
  BlowUpWatch watch_;
  CaughtSkirts caught_;
  std::unique_ptr<Solver> bullet_;
  std::unique_ptr<Solver> verlet_;  // Null while it has no part.
  std::vector<DrivenBone> bones_;
  std::vector<BlowUp> blow_ups_;
  int64_t steps_ = 0;

  // By bone.
  std::vector<PartIndex> part_of_;
  std::vector<Transform> by_bullet_;
  std::vector<Transform> shown_;
  std::vector<Transform> shown_before_;
  std::vector<Transform> offsets_;  // What is fading away, relative to the bone.
  std::vector<float> weights_;

  std::vector<Transform> results_;
};

}  // namespace

std::unique_ptr<Solver> make_verlet_share(const Model& model, const Skin& skin, SwingSettings swing_settings,
                                          std::span<const PartSolver> solvers) {
  assert(solvers.size() == swing_settings.parts.size());
  std::erase_if(swing_settings.bones,
                [&](const SwingBone& bone) { return solvers[bone.part] != PartSolver::kVerlet; });
  drop_loose_ends(swing_settings);
  return swing_settings.bones.empty() ? nullptr : make_verlet_solver(model, skin, swing_settings);
}

std::unique_ptr<Solver> make_mixed_solver(const Model& model, const Skin& skin,
                                          const SwingSettings& swing_settings,
                                          std::span<const PartSolver> solvers, bool falls_back) {
  return std::make_unique<MixedSolver>(model, skin, swing_settings, solvers, falls_back);
}

}  // namespace odori
