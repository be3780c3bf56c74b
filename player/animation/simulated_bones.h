// Putting the result of physics into a pose.
//
// The result is kept as local transforms. Blended between two steps, these keep hair attached to a head
// that is sampled at the exact display time, which model-space transforms would not.
#pragma once

#include <span>
#include <vector>

#include "formats/model/driven_bone.h"
#include "player/animation/pose.h"
#include "player/animation/skeleton.h"

namespace odori {

// Built once from a solver's list of bones. Spans of transforms below run parallel to that list.
struct SimulatedBones {
  std::vector<DrivenBone> bones;
  std::vector<int32_t> slots;  // By bone: its place in `bones`, or kNone.
  std::vector<BoneStep> followers;
};

SimulatedBones prepare_simulated_bones(const Skeleton& skeleton, std::span<const DrivenBone> bones);

// Switches off each chain whose first link is wholly left to physics.
void suspend_simulated_chains(const Skeleton& skeleton, const SimulatedBones& simulated, Pose& pose);

// Turns a solver's model-space transforms into local ones, faded by the pose's physics weights. Moves the
// simulated bones of `pose` and their descendants on the way.
void capture_simulation(const Skeleton& skeleton, const SimulatedBones& simulated,
                        std::span<const Transform> model_from_bone, Pose& pose, std::span<Transform> locals);

// Gives the simulated bones these local transforms, and poses again whatever follows them.
void apply_simulation(const Skeleton& skeleton, const SimulatedBones& simulated,
                      std::span<const Transform> locals, Pose& pose);

}  // namespace odori
