#include "physics/verlet/verlet_solver.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "physics/settings/wind.h"
#include "physics/verlet/contacts.h"
#include "physics/verlet/layers.h"
#include "physics/verlet/part_contacts.h"
#include "physics/verlet/rehanging.h"
#include "physics/verlet/ring_links.h"
#include "physics/verlet/skirt_roll.h"
#include "physics/verlet/timing.h"
#include "physics/verlet/weave.h"

namespace odori {
namespace {

constexpr int kRounds = 4;

class VerletSolver final : public Solver {
 public:
  VerletSolver(const Model& model, const Skin& skin, const SwingSettings& swing_settings)
      : rig_(make_swing_rig(model, skin, swing_settings)),
        rehanging_(model, rig_.chains),
        rods_(rig_),
        links_(rig_, rods_.layout()),
        weave_(rig_, rods_.layout()),
        layers_(rig_, rods_.layout()),
        contacts_(rig_.settings.colliders, lay_out_beads(rig_, rods_.layout()), skin.unit),
        part_contacts_(rig_, rods_.layout()),
        roll_(rig_),
        part_is_lost_(swing_settings.parts.size()) {
    for (const Segment& segment : rig_.chains.segments)
      bones_.push_back({.bone = segment.bone, .rotation_only = only_turns(model, segment)});
    lost_.reserve(bones_.size());
  }

  std::span<const DrivenBone> bones() const override { return bones_; }
  std::span<const BlowUp> blow_ups() const override { return lost_; }

  void reset(const SolverInput& input) override {
    rods_.reset(rehanging_.apply(input));
    contacts_.reset(input);
    scale_ = input.scale;
    lost_.clear();
  }

  void resume(const SolverInput& input, const SwungPose& swung) override {
    reset(input);
    rods_.take_shape(swung);
  }

  bool continue_from(const Solver& other, const SolverInput& input) override {
    const auto* twin = dynamic_cast<const VerletSolver*>(&other);
    if (!twin) return false;
    reset(input);
    rods_.continue_from(twin->rods_);
    return true;
  }

  void step(const SolverInput& input) override {
    assert(input.physics_weights.size() == input.model_from_bone.size());
    assert(input.scale > 0 && input.extra_damping >= 0);
    if (input.scale != scale_) rods_.scale_about_origin(std::exchange(scale_, input.scale) / input.scale);
    for (const Impulse& impulse : input.impulses) apply(impulse);
    rods_.begin_step(rehanging_.apply(input));
    links_.begin_step(rods_);
    contacts_.begin_step(input, rods_);
    part_contacts_.begin_step(rods_);
    const glm::vec3 wind = wind_at(rig_.settings.wind, input.seconds);
    const float extra_kept_velocity = rounded::exp(-input.extra_damping * kSubstepSeconds);
    for (int substep = 1; substep <= kSubsteps; ++substep) {
      const float share = static_cast<float>(substep) / kSubsteps;
      rods_.integrate(share, input.gravity, wind, extra_kept_velocity);
      // Limits come before the rounds, and colliders last in each, so that no limit undoes a collision.
      rods_.bend(share);
      weave_.keep_shape(rods_);
      layers_.keep_order(rods_);
      part_contacts_.push_apart(rods_);
      contacts_.find(share, rods_);
      for (int round = 0; round < kRounds; ++round) {
        links_.keep_lengths(rods_);
        rods_.keep_lengths();
        contacts_.push_out(rods_);
      }
    }
    lost_.clear();
    if (!rods_.all_sane()) recover_lost_parts();
    rods_.turn_bones();
  }

  void read_bones(std::span<Transform> model_from_bone) const override {
    assert(model_from_bone.size() == bones().size());
    for (SegmentIndex index = 0; index < count_of(bones_); ++index)
      model_from_bone[index] = rods_.model_from_bone(index);
    roll_.apply(model_from_bone);
  }

 private:
  void apply(const Impulse& impulse) {
    const RigidBody& body = rig_.model.bodies[impulse.body];
    const SegmentIndex segment = body.bone == kNone ? kNone : rig_.chains.segment_of[body.bone];
    if (segment == kNone || body.mode == BodyMode::kFollowsBone) return;
    const glm::quat axes = impulse.in_body_axes
                               ? rods_.model_from_bone(segment).rotation * rotation_from_yxz(body.rotation)
                               : kNoRotation;
    rods_.push(segment, axes * impulse.linear / body.mass);
  }

  void recover_lost_parts() {
    part_is_lost_.assign(part_is_lost_.size(), false);
    for (const SwingBone& bone : rig_.settings.bones) {
      if (!rods_.is_sane(rig_.chains.segment_of[bone.bone])) part_is_lost_[bone.part] = true;
    }
    for (const SwingBone& bone : rig_.settings.bones) {
      if (!part_is_lost_[bone.part]) continue;
      rods_.recover(rig_.chains.segment_of[bone.bone]);
      lost_.push_back({bone.bone});
    }
  }

  SwingRig rig_;
  std::vector<DrivenBone> bones_;  // By segment.
  Rehanging rehanging_;
  Rods rods_;
  RingLinks links_;
  Weave weave_;
  Layers layers_;
  Contacts contacts_;
  PartContacts part_contacts_;
  SkirtRoll roll_;
  float scale_ = 1;
  std::vector<bool> part_is_lost_;
  std::vector<BlowUp> lost_;
};

}  // namespace

std::unique_ptr<Solver> make_verlet_solver(const Model& model, const Skin& skin,
                                           const SwingSettings& swing_settings) {
  return std::make_unique<VerletSolver>(model, skin, swing_settings);
}

}  // namespace odori
