#pragma once

#include "player/animation/pose.h"
#include "player/animation/skeleton.h"

namespace odori {

enum class Phase : uint8_t { kBeforePhysics, kAfterPhysics };

// One turn of one link.
struct IkTurn {
  int32_t iteration = 0;
  BoneIndex bone = kNone;
  float error = 0;  // Afterwards.
};
using IkTrace = std::vector<IkTurn>;

bool is_switched_on(const PreparedChain& chain, const Pose& pose);

// In model space. That of an idle chain is its effector.
glm::vec3 goal_of(const PreparedChain& chain, const Pose& pose);

// From the effector to the goal.
inline float error_of(const PreparedChain& chain, const Pose& pose) {
  return glm::distance(pose.place_of(chain.effector), goal_of(chain, pose));
}

// How far the goal lies beyond the straightened chain. Negative within its reach.
float distance_beyond_reach(const PreparedChain& chain, const Pose& pose);

// The two-bone solver is for limbs, of two or three links. It leaves other chains to CCD.
IkSolver solver_used_by(const PreparedChain& chain);

// With the chain's solver, whether or not it is switched on. Poses again whatever follows its links.
void solve_chain(const Skeleton& skeleton, const PreparedChain& chain, Pose& pose, IkTrace* trace = nullptr);
// The same for another goal than its own.
void solve_chain_to(const glm::vec3& goal, const Skeleton& skeleton, const PreparedChain& chain, Pose& pose,
                    IkTrace* trace = nullptr);

// Near a straight limb, the joint's angle changes without bound for a step of the goal. This eases the
// distance into `reach` over its last `softening` units, which keeps that finite.
float soften(float distance, float reach, float softening);

// Solves each chain of the phase that is switched on.
void solve_chains(const Skeleton& skeleton, Phase phase, Pose& pose);

}  // namespace odori
