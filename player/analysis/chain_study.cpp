#include "player/analysis/chain_study.h"

#include "player/animation/bones.h"
#include "player/runtime/stopwatch.h"

namespace odori {
namespace {

Pose pose_before_chain(const BoundModel& bound_model, Frame at, int32_t index) {
  Pose pose(bound_model.prepared->model());
  sample_bound_model(bound_model, at, pose);
  pose_forward(bound_model.skeleton, pose);
  for (const bool after_physics : {false, true}) {
    for (const PreparedChain& chain : bound_model.skeleton.chains) {
      if (chain.after_physics != after_physics) continue;
      if (chain.index == index) return pose;
      if (is_switched_on(chain, pose)) solve_chain(bound_model.skeleton, chain, pose);
    }
  }
  return pose;
}

// The least of a few, as one solve is too short to time.
Seconds time_solve(const Skeleton& skeleton, const PreparedChain& chain, const Pose& start, Pose& pose) {
  constexpr int kMostTimings = 5;
  constexpr Seconds kLongEnough = 2e-4;
  Seconds least = INFINITY;
  for (int timing = 0; timing < kMostTimings; ++timing) {
    pose = start;
    const Stopwatch watch;
    solve_chain(skeleton, chain, pose);
    least = std::min(least, watch.elapsed());
    if (least > kLongEnough) break;
  }
  return least;
}

SolverRun run_solver(const Skeleton& skeleton, const PreparedChain& chain, const Pose& start) {
  SolverRun run{.used = solver_used_by(chain)};
  Pose pose = start;
  solve_chain(skeleton, chain, pose, &run.trace);
  run.joints.push_back(pose.place_of(chain.effector));
  for (const PreparedChain::Link& link : chain.links) run.joints.push_back(pose.place_of(link.bone));
  run.error = glm::distance(run.joints.front(), goal_of(chain, start));
  run.iterations = run.trace.empty() ? 0 : run.trace.back().iteration + 1;
  run.time = time_solve(skeleton, chain, start, pose);
  return run;
}

}  // namespace

ChainStudy study_chain(const BoundModel& bound_model, Frame at, int32_t chain) {
  const Pose start = pose_before_chain(bound_model, at, chain);
  PreparedChain prepared = chain_at(bound_model.skeleton, chain);
  prepared.most_turns = INT32_MAX;
  ChainStudy study{goal_of(prepared, start), prepared.reach, distance_beyond_reach(prepared, start),
                   error_of(prepared, start), is_switched_on(prepared, start)};
  for (size_t solver = 0; solver < study.runs.size(); ++solver) {
    prepared.solver = static_cast<IkSolver>(solver);
    study.runs[solver] = run_solver(bound_model.skeleton, prepared, start);
  }
  return study;
}

std::array<LimitHit, 3> limits_hit(const glm::quat& rotation, const PreparedLimits& limits) {
  constexpr float kTouching = 0.1f * kDegree;
  const glm::vec3 angles = limit_angles(rotation, limits);
  const auto& [lower, upper] = limits.radians;
  std::array<LimitHit, 3> hits{};
  for (int axis = 0; axis < 3; ++axis) {
    if (lower[axis] == upper[axis]) continue;
    if (angles[axis] < lower[axis] + kTouching) hits[axis] = LimitHit::kLower;
    if (angles[axis] > upper[axis] - kTouching) hits[axis] = LimitHit::kUpper;
  }
  return hits;
}

}  // namespace odori
