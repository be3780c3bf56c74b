#include "player/animation/ik/chains.h"

#include <cassert>

#include "player/animation/ik/solving.h"

namespace odori {
namespace {

void run_solver(Solving& solving) {
  const IkSolver solver = solver_used_by(solving.chain);
  // On a model's own chain, CCD starts from the keys as they are, as in MMD.
  if (solver != IkSolver::kCcd || solving.chain.goal == kNone) {
    solving.enter_limits();
    if (solver != IkSolver::kTwoBone) solving.bend_if_straight();
  }
  constexpr std::array kSolvers{solve_ccd, solve_two_bone, solve_fabrik, solve_dls};
  kSolvers[static_cast<size_t>(solver)](solving);
}

void run_blended(Solving& solving) {
  const PreparedChain& chain = solving.chain;
  std::array<glm::quat, kMaxIkLinks> keyed;
  for (size_t link = 0; link < chain.links.size(); ++link)
    keyed[link] = solving.rotation_of(chain.links[link]);
  run_solver(solving);
  for (size_t link = 0; link < chain.links.size(); ++link) {
    glm::quat& rotation = solving.pose.local[chain.links[link].bone].rotation;
    rotation = slerp(keyed[link], rotation, chain.blend);
  }
}

}  // namespace

bool is_switched_on(const PreparedChain& chain, const Pose& pose) {
  return chain.goal == kNone ? chain.pin.has_value() : pose.ik_enabled[chain.index] != 0;
}

glm::vec3 goal_of(const PreparedChain& chain, const Pose& pose) {
  if (chain.pin) return pose.placement * *chain.pin;
  return pose.model_from_bone[chain.goal == kNone ? chain.effector : chain.goal].translation;
}

float distance_beyond_reach(const PreparedChain& chain, const Pose& pose) {
  return glm::distance(pose.place_of(chain.root), goal_of(chain, pose)) - chain.reach;
}

IkSolver solver_used_by(const PreparedChain& chain) {
  const bool is_limb = chain.links.size() == 2 || chain.links.size() == 3;
  return chain.solver == IkSolver::kTwoBone && !is_limb ? IkSolver::kCcd : chain.solver;
}

void solve_chain(const Skeleton& skeleton, const PreparedChain& chain, Pose& pose, IkTrace* trace) {
  assert(is_index_into(pose.own, chain.effector));
  assert(chain.blend >= 0 && chain.blend <= 1);
  solve_chain_to(goal_of(chain, pose), skeleton, chain, pose, trace);
}

void solve_chain_to(const glm::vec3& goal, const Skeleton& skeleton, const PreparedChain& chain, Pose& pose,
                    IkTrace* trace) {
  // A link's own rotation takes on the IK turn, so that the turn survives if its append is worked out
  // again. The turn is solved * inverse(unsolved), applied in two halves around the solve.
  const auto turn_own_rotations = [&](auto turn_from_local) {
    for (const PreparedChain::Link& link : chain.links) {
      glm::quat& own = pose.own[link.bone].rotation;
      own = turn_from_local(pose.local[link.bone].rotation) * own;
    }
  };
  turn_own_rotations([](const glm::quat& unsolved) { return glm::conjugate(unsolved); });
  Solving solving{skeleton, chain, pose, goal, trace};
  chain.blend == 1 ? run_solver(solving) : run_blended(solving);
  turn_own_rotations([](const glm::quat& solved) { return solved; });
  run_steps(skeleton, chain.followers, pose);
}

void solve_chains(const Skeleton& skeleton, Phase phase, Pose& pose) {
  for (const PreparedChain& chain : skeleton.chains) {
    if (chain.after_physics == (phase == Phase::kAfterPhysics) && is_switched_on(chain, pose)) {
      solve_chain(skeleton, chain, pose);
    }
  }
}

}  // namespace odori
