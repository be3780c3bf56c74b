#include "player/animation/ik/chains.h"

#include "player/animation/bones.h"
#include "player/animation/ik/ccd.h"

namespace odori {
namespace {

void solve_chain(const Skeleton& skeleton, const PreparedChain& chain, Pose& pose) {
  // A link's own rotation takes on the IK turn, so that the turn survives if its append is worked out
  // again. The turn is solved * inverse(unsolved), applied in two halves around the solve.
  const auto turn_own_rotations = [&](auto turn_from_local) {
    for (const PreparedChain::Link& link : chain.links) {
      glm::quat& own = pose.own[link.bone].rotation;
      own = turn_from_local(pose.local[link.bone].rotation) * own;
    }
  };
  turn_own_rotations([](const glm::quat& unsolved) { return glm::conjugate(unsolved); });
  solve_ccd(skeleton, chain, pose);
  turn_own_rotations([](const glm::quat& solved) { return solved; });
  run_steps(skeleton, chain.followers, pose);
}

}  // namespace

void solve_chains(const Skeleton& skeleton, Phase phase, Pose& pose) {
  for (const PreparedChain& chain : skeleton.chains) {
    if (chain.after_physics == (phase == Phase::kAfterPhysics) && pose.ik_enabled[chain.index]) {
      solve_chain(skeleton, chain, pose);
    }
  }
}

}  // namespace odori
