// Chains of particles, moved by Verlet integration and held together by projection. It follows Jakobsen's
// "Advanced Character Physics", with the short substeps of Macklin and others' "Small Steps in Physics
// Simulation".
#pragma once

#include "physics/solver.h"
#include "physics/verlet/rod_batch.h"

namespace odori {

class Rods {
 public:
  // `rig` must outlive it.
  explicit Rods(const SwingRig& rig);

  const RodLayout& layout() const { return layout_; }

  // Places, with inverse masses in the last lane: see Slot.
  std::span<Row> particles() { return particles_; }
  std::span<const Row> particles() const { return particles_; }

  // By slot, in model space, as bend() or turn_bones() left them.
  std::span<const Row> rotations() const { return rotations_; }

  // Where the animation has each particle at the end of the step.
  std::span<const Row> animated_particles() const { return animated_; }

  // Of tails, in units a substep.
  Wide3 velocities(const LaneIndices& slots) const {
    return gather(particles_.data(), slots).xyz - gather(previous_.data(), slots).xyz;
  }

  void reset(const SolverInput& input);

  // Gives the particles these places and speeds.
  void take_shape(const SwungPose& swung);

  // Takes over the place and speed of every bone that the other has too.
  void continue_from(const Rods& other);

  void scale_about_origin(float factor);

  // One step is begin_step(), then for each substep the next three, then turn_bones(). `share` is how much of
  // the step is over by the end of the substep.
  void begin_step(const SolverInput& input);
  void integrate(float share, const glm::vec3& gravity, const glm::vec3& wind, float extra_kept_velocity);
  void bend(float share);
  void keep_lengths();
  void turn_bones();

  // Whether the segment's tail is finite, and anywhere near the model.
  bool is_sane(SegmentIndex segment) const;
  bool all_sane() const;
  // Puts it where the animation has it, at rest.
  void recover(SegmentIndex segment);

  // A collider is pushing it. Its cone gives way, and closes in again gently once that is over.
  void yield(Slot slot) { yielding_[slot] = 1; }

  void push(SegmentIndex segment, const glm::vec3& velocity);
  Transform model_from_bone(SegmentIndex segment) const;

 private:
  struct Posture {
    Wide3 head;
    Wide3 tail;
    Wide4 rotation;
  };

  // What changes, for one RodBatch.
  struct BatchState {
    Posture from;  // The animation at the two ends of the step.
    Posture to;
    Wide3 inherited;    // The part of the anchor's movement that the tail is given each substep.
    Wide3 steady_span;  // From head to tail, if the rod turned only by what it inherits.
    Wide length;
  };

  // An animated bone that chains hang from.
  struct Anchor {
    BoneIndex bone = kNone;
    Transform place;
    Transform movement;  // Over this step.
    bool teleported = false;
  };

  // A batch's rods as their swinging parents would hold them.
  struct Carried {
    Wide4 head;
    Wide3 direction;
    Wide4 swing;
  };

  Posture sample(const RodBatch& batch, std::span<const Transform> model_from_bone) const;
  void follow_anchors(const RodBatch& batch, BatchState& state);
  void pin_unweighted(const RodBatch& batch, const SolverInput& input);
  Carried carry(const RodBatch& batch, const Posture& animated) const;
  void record_turn(const RodBatch& batch, const Posture& animated, const Carried& carried, const Wide3& tail);

  const Chains& chains_;
  RodLayout layout_;
  std::vector<BatchState> states_;
  std::vector<Anchor> anchors_;
  std::vector<int32_t> anchor_of_;  // By slot.

  std::vector<Row> particles_;
  std::vector<Row> animated_;
  // By slot.
  std::vector<Row> previous_;  // The tail, a substep ago.
  std::vector<Row> rotations_;
  std::vector<float> yielding_;
  // A rotation and a translation that take the animated bone to the swung one. One more stands for none.
  std::vector<Row> swings_;
  std::vector<Row> drifts_;
};

}  // namespace odori
