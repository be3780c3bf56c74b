#pragma once

#include <span>

#include "formats/driven_bone.h"
#include "formats/model.h"

namespace odori {

// The animation at the end of a step. The first two spans are by bone.
struct SolverInput {
  std::span<const Transform> model_from_bone;
  std::span<const float> physics_weights;  // A bone at 0 is taken out of the simulation and follows its keys.
  std::span<const Impulse> impulses;
  float extra_damping = 0;  // Per second. Brings things to rest sooner while settling.
};

// Swings some of a model's bones. After reset(), the same inputs give the same bits, whatever came before.
class Solver {
 public:
  virtual ~Solver() = default;

  virtual int steps_per_second() const = 0;
  virtual std::span<const DrivenBone> bones() const = 0;

  // Puts everything where the animation has it, at rest.
  virtual void reset(const SolverInput& input) = 0;

  // Does not allocate, once its buffers have grown to the number of contacts.
  virtual void step(const SolverInput& input) = 0;

  // One transform for each of bones(). They are always finite.
  virtual void read_bones(std::span<Transform> model_from_bone) const = 0;

  // By body, for overlays: overwrites the places of those that it is simulating.
  virtual void read_bodies(std::span<Transform> model_from_body) const = 0;
};

}  // namespace odori
