#pragma once

#include "physics/settings/chains.h"
#include "physics/solver.h"

namespace odori {

// Whether Verlet leaves the segment's bone at its place on its parent, as Bullet does with some bodies.
bool only_turns(const Model& model, const Segment& segment);

// Moves the animated bones to where they would be if each one's holder were its parent.
class Rehanging {
 public:
  // Both must outlive it.
  Rehanging(const Model& model, const Chains& chains);

  // The result holds until the next call.
  SolverInput apply(SolverInput input);

 private:
  const Model& model_;
  const Chains& chains_;
  std::vector<SegmentIndex> moved_;  // Those with a holder of their own, and all that hang from them.
  std::vector<Transform> bones_;
};

}  // namespace odori
