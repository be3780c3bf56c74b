#include "player/animation/simulated_bones.h"

#include <cassert>

#include "player/animation/bones.h"

namespace odori {

SimulatedBones prepare_simulated_bones(const Skeleton& skeleton, std::span<const DrivenBone> bones) {
  SimulatedBones simulated{.bones = {bones.begin(), bones.end()}};
  simulated.slots.resize(skeleton.parents.size(), kNone);
  std::vector<BoneIndex> indices;
  for (const DrivenBone& driven : bones) {
    assert(simulated.slots[driven.bone] == kNone && "no bone is driven twice");
    simulated.slots[driven.bone] = count_of(indices);
    indices.push_back(driven.bone);
  }
  // In MMD, a bone that appends from a simulated one follows it even if it is not marked as coming after
  // physics.
  simulated.followers = steps_affected_by(skeleton, indices);
  return simulated;
}

void suspend_simulated_chains(const Skeleton& skeleton, const SimulatedBones& simulated, Pose& pose) {
  for (const PreparedChain& chain : skeleton.chains) {
    if (chain.links.empty() || chain.goal == kNone) continue;
    const BoneIndex first = chain.links.front().bone;
    if (simulated.slots[first] != kNone && pose.physics_weights[first] == 1) pose.ik_enabled[chain.index] = 0;
  }
}

void capture_simulation(const Skeleton& skeleton, const SimulatedBones& simulated,
                        std::span<const Transform> model_from_bone, Pose& pose, std::span<Transform> locals) {
  assert(model_from_bone.size() == simulated.bones.size() && locals.size() == simulated.bones.size());
  for (const BoneStep& step : simulated.followers) {
    const int32_t slot = simulated.slots[step.bone];
    if (slot != kNone) {
      Transform& local = pose.local[step.bone];
      Transform swung = inverse(model_from_parent(skeleton, step.bone, pose)) * model_from_bone[slot];
      swung.rotation = glm::normalize(swung.rotation);
      swung.translation = simulated.bones[slot].rotation_only
                              ? local.translation
                              : swung.translation - skeleton.rest_offsets[step.bone];
      const float weight = pose.physics_weights[step.bone];
      if (weight > 0) local = weight == 1 ? swung : blend(local, swung, weight);
      locals[slot] = local;
    }
    run_steps(skeleton, {&step, 1}, pose);
  }
}

void apply_simulation(const Skeleton& skeleton, const SimulatedBones& simulated,
                      std::span<const Transform> locals, Pose& pose) {
  assert(locals.size() == simulated.bones.size());
  for (size_t slot = 0; slot < locals.size(); ++slot) {
    const BoneIndex bone = simulated.bones[slot].bone;
    if (pose.physics_weights[bone] > 0) pose.local[bone] = locals[slot];
  }
  run_steps(skeleton, simulated.followers, pose);
}

}  // namespace odori
