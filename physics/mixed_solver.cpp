#include "physics/mixed_solver.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "physics/bullet/bullet_solver.h"
#include "physics/settings/edits.h"
#include "physics/verlet/verlet_solver.h"

namespace odori {
namespace {

// Tells thrashing from mere speed: in a pirouette, long hair moves far in a step, but smoothly.
class BoneWatch {
 public:
  bool is_wild_at(const Transform& shown, const Transform& animated, float unit) {
    constexpr float kCosineOfHalfTurn = 0.9f;  // 52 degrees.
    const glm::vec3 stray = shown.translation - animated.translation;
    const glm::vec3 stride = stray - std::exchange(stray_, stray);
    const float jolt = glm::distance(std::exchange(stride_, stride), stride);
    const float cosine = glm::dot(std::exchange(rotation_, shown.rotation), shown.rotation);
    return jolt > 3 * unit || std::abs(cosine) < kCosineOfHalfTurn;
  }

 private:
  glm::vec3 stray_{};   // From its animated place.
  glm::vec3 stride_{};  // How much that changed in the last step.
  glm::quat rotation_ = Transform{}.rotation;
};

class MixedSolver final : public Solver {
 public:
  MixedSolver(const Model& model, const Skin& skin, const SwingSettings& swing_settings,
              std::span<const PartSolver> solvers, bool falls_back)
      : model_(model),
        skin_(skin),
        swing_settings_(swing_settings),
        assigned_(solvers.begin(), solvers.end()),
        falls_back_(falls_back),
        part_of_(model.bones.size(), kNone),
        shown_(model.bones.size()),
        watches_(model.bones.size()),
        wild_steps_(swing_settings.parts.size()) {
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
    for (const DrivenBone& driven : bullet_->bones()) {
      if (part_of_[driven.bone] != kNone && assigned_[part_of_[driven.bone]] == PartSolver::kBullet)
        bones_.push_back(driven);
    }
    for (const SwingBone& bone : swing_settings.bones) {
      if (assigned_[bone.part] == PartSolver::kVerlet) bones_.push_back({bone.bone, true});
    }
    blow_ups_.reserve(2 * model.bones.size());
    wild_parts_.reserve(swing_settings.bones.size());
  }

  std::span<const DrivenBone> bones() const override { return bones_; }
  std::span<const BlowUp> blow_ups() const override { return blow_ups_; }

  void reset(const SolverInput& input) override {
    forget_blow_ups();
    bullet_->reset(for_bullet(input));
    if (verlet_) verlet_->reset(input);
    collect(input);
  }

  void step(const SolverInput& input) override {
    bullet_->step(for_bullet(input));
    blow_ups_.assign(bullet_->blow_ups().begin(), bullet_->blow_ups().end());
    if (verlet_) verlet_->step(input);
    collect(input);
    if (falls_back_) watch_bullet(input);
    if (verlet_) blow_ups_.insert(blow_ups_.end(), verlet_->blow_ups().begin(), verlet_->blow_ups().end());
  }

  void resume(const SolverInput& input, const SwungPose& swung) override {
    forget_blow_ups();
    bullet_->resume(for_bullet(input), swung);
    if (verlet_) verlet_->resume(input, swung);
    collect(input);
  }

  void read_bones(std::span<Transform> model_from_bone) const override {
    assert(model_from_bone.size() == bones_.size());
    for (size_t slot = 0; slot < bones_.size(); ++slot) model_from_bone[slot] = shown_[bones_[slot].bone];
  }

  void read_bodies(std::span<Transform> model_from_body) const override {
    bullet_->read_bodies(model_from_body);
  }

 private:
  bool is_bullets(BoneIndex bone) const {
    return part_of_[bone] != kNone && solvers_[part_of_[bone]] == PartSolver::kBullet;
  }

  std::unique_ptr<Solver> make_verlet() const {
    return make_verlet_share(model_, skin_, swing_settings_, solvers_);
  }

  void forget_blow_ups() {
    if (std::exchange(solvers_, assigned_) != assigned_) verlet_ = make_verlet();
    std::ranges::fill(wild_steps_, 0);
    std::ranges::fill(watches_, BoneWatch{});
    blow_ups_.clear();
  }

  SolverInput for_bullet(SolverInput input) {
    assert(input.model_from_bone.size() == model_.bones.size() &&
           input.physics_weights.size() == model_.bones.size());
    weights_.assign(input.physics_weights.begin(), input.physics_weights.end());
    for (const DrivenBone& driven : bullet_->bones()) {
      if (!is_bullets(driven.bone)) weights_[driven.bone] = kLeftOut;
    }
    input.physics_weights = weights_;
    return input;
  }

  void collect(const SolverInput& input) {
    std::ranges::copy(input.model_from_bone, shown_.begin());
    for (const Solver* solver : {bullet_.get(), verlet_.get()}) {
      if (!solver) continue;
      results_.resize(solver->bones().size());
      solver->read_bones(results_);
      for (size_t slot = 0; slot < results_.size(); ++slot)
        shown_[solver->bones()[slot].bone] = results_[slot];
    }
  }

  // A knock is over in a step or two. A part that has blown up stays wild.
  void watch_bullet(const SolverInput& input) {
    constexpr int kPatience = 30;
    for (const SwingBone& bone : swing_settings_.bones) {
      if (watches_[bone.bone].is_wild_at(shown_[bone.bone], input.model_from_bone[bone.bone], skin_.unit))
        wild_parts_.push_back(bone.part);
    }
    for (const BlowUp& blow_up : blow_ups_) {
      if (part_of_[blow_up.bone] != kNone) wild_steps_[part_of_[blow_up.bone]] = 2 * kPatience;
    }
    for (PartIndex part = 0; part < count_of(solvers_); ++part) {
      const bool is_wild_now = std::ranges::find(wild_parts_, part) != wild_parts_.end();
      wild_steps_[part] = std::max(wild_steps_[part] + (is_wild_now ? 2 : -1), 0);
      if (wild_steps_[part] > kPatience && solvers_[part] == PartSolver::kBullet &&
          swing_settings_.parts[part].solver == PartSolver::kAuto)
        hand_over(part, input);
    }
    wild_parts_.clear();
  }

  void hand_over(PartIndex part, const SolverInput& input) {
    assert(solvers_[part] == PartSolver::kBullet);
    solvers_[part] = PartSolver::kVerlet;
    const std::unique_ptr<Solver> before = std::exchange(verlet_, make_verlet());
    if (!before || !verlet_->continue_from(*before, input)) verlet_->reset(input);
    blow_ups_.push_back({bones_of_part(swing_settings_, part).front(), BlowUp::Remedy::kGivenToVerlet});
    collect(input);
  }

  const Model& model_;
  const Skin& skin_;
  SwingSettings swing_settings_;
  std::vector<PartSolver> assigned_;  // By part.
  std::vector<PartSolver> solvers_;   // The same, with any that have been handed over.
  bool falls_back_;
  std::unique_ptr<Solver> bullet_;
  std::unique_ptr<Solver> verlet_;  // Null while it has no part.
  std::vector<DrivenBone> bones_;
  std::vector<BlowUp> blow_ups_;

  // By bone.
  std::vector<PartIndex> part_of_;
  std::vector<Transform> shown_;
  std::vector<BoneWatch> watches_;
  std::vector<float> weights_;

  std::vector<int> wild_steps_;  // By part.
  std::vector<PartIndex> wild_parts_;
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
