#pragma once

#include <span>

#include "formats/model/driven_bone.h"
#include "formats/model/model.h"

namespace odori {

inline constexpr float kMmdGravity = 98;  // Units a second squared: the 9.8 that MMD shows, times 10.

// How often the animation is sampled. A solver may divide each step further.
inline constexpr int kStepsPerSecond = 60;
inline constexpr float kStepSeconds = 1.0f / kStepsPerSecond;

// A physics weight for a bone that is another solver's business: it follows its keys and touches nothing.
inline constexpr float kLeftOut = -1;

// A rigid body of another model that follows its bone, such as a stage's seat or another dancer's arm. As in
// MMD, its group and mask say what it meets.
struct Obstacle {
  int32_t id = 0;  // The same in every step.
  const RigidBody* body = nullptr;
  float scale = 1;  // Of the body's size.
  Transform from;   // Where the body is at the two ends of the step, in the space of the model that swings.
  Transform to;
};

inline constexpr size_t kMostObstacles = 256;  // In one step.

// The animation at the end of a step. The first two spans are by bone.
struct SolverInput {
  std::span<const Transform> model_from_bone;
  std::span<const float> physics_weights;  // A bone at 0 is taken out of the simulation and follows its keys.
  std::span<const Impulse> impulses;
  float extra_damping = 0;  // Per second. Brings things to rest sooner while settling.
  double seconds = 0;       // Into the dance, for the wind.
  float scale = 1;          // The size at which the model is shown. When it changes, what swings lags behind.
  std::span<const Obstacle> obstacles;  // Those that are near, in the order of their ids.
  glm::vec3 gravity = -kAxisY;          // As a multiple of MMD's usual gravity.
};

// By bone, in model space.
struct SwungPose {
  std::span<const Transform> now;
  std::span<const Transform> step_before;
};

// A bone of a part that blew up: see BlowUpWatch.
struct BlowUp {
  enum class Remedy : uint8_t { kLeftAlone, kPutBack, kGivenToVerlet };

  BoneIndex bone = kNone;
  Remedy remedy = Remedy::kPutBack;
};

// Swings some of a model's bones. After reset(), the same inputs give the same bits, whatever came before.
class Solver {
 public:
  virtual ~Solver() = default;

  virtual std::span<const DrivenBone> bones() const = 0;

  // Puts everything where the animation has it, at rest.
  virtual void reset(const SolverInput& input) = 0;

  // The same, but with what swings placed and moving as `swung` has it.
  virtual void resume(const SolverInput& input, const SwungPose& swung) = 0;

  // Takes over the places and speeds that another solver has reached at this input. Returns false, and does
  // nothing, if the other is of a kind whose state it cannot use.
  virtual bool continue_from(const Solver& /*other*/, const SolverInput& /*input*/) { return false; }

  // Does not allocate, once its buffers have grown to the number of contacts, unless an obstacle
  // comes near or a part changes solver.
  virtual void step(const SolverInput& input) = 0;

  // One transform for each of bones(). They are always finite.
  virtual void read_bones(std::span<Transform> model_from_bone) const = 0;

  // Those of the last step.
  virtual std::span<const BlowUp> blow_ups() const = 0;

  // By body, for overlays: overwrites the places of those that it is simulating.
  virtual void read_bodies(std::span<Transform> /*model_from_body*/) const {}
};

}  // namespace odori
