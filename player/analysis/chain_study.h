// One IK chain at one frame, solved by every solver from the same start.
#pragma once

#include "player/animation/ik/chains.h"
#include "player/project/bound_model.h"

namespace odori {

struct SolverRun {
  IkSolver used = IkSolver::kCcd;
  std::vector<glm::vec3> joints;  // The effector, then the links.
  float error = 0;
  int32_t iterations = 0;  // That turned a link.
  Seconds time = 0;
  IkTrace trace;
};

struct ChainStudy {
  glm::vec3 goal{0};
  float reach = 0;
  float beyond_reach = 0;
  float first_error = 0;
  bool is_on = false;
  std::array<SolverRun, kIkSolverTitles.size()> runs;  // By IkSolver.

  const SolverRun& run_of(IkSolver solver) const { return runs[static_cast<size_t>(solver)]; }
  bool is_out_of_reach() const { return beyond_reach > 1e-3f * reach; }
};

// Without swing. It solves the chain to the end, even if that is switched off or paused.
ChainStudy study_chain(const BoundModel& bound_model, Frame at, int32_t chain);

enum class LimitHit : uint8_t { kNeither, kLower, kUpper };

// By axis. One that is held at a single value never counts.
std::array<LimitHit, 3> limits_hit(const glm::quat& rotation, const PreparedLimits& limits);

}  // namespace odori
