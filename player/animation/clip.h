#pragma once

#include <optional>
#include <span>
#include <vector>

#include "formats/model/model.h"
#include "formats/model/motion.h"
#include "player/animation/binding.h"
#include "player/animation/pose.h"

namespace odori {

// Motions merged and bound to one model. A list of keys is empty where nothing moves.
struct Clip {
  std::vector<std::vector<BoneKey>> bones;
  std::vector<std::vector<SwitchKey>> physics_switches;  // By bone.
  std::vector<std::vector<MorphKey>> morphs;
  std::vector<std::vector<SwitchKey>> ik_switches;  // By chain.
  std::vector<SwitchKey> visibility;
  std::vector<GravityKey> gravity;
  std::vector<AccessoryKey> accessory;
  uint32_t last_frame = 0;
};

Transform sample_bone(const std::vector<BoneKey>& keys, Frame at);
float sample_morph(const std::vector<MorphKey>& keys, Frame at);
// MMD blends only an accessory's scale and opacity. All else holds from the earlier key.
AccessoryState sample_accessory(const std::vector<AccessoryKey>& keys, Frame at);
Gravity sample_gravity(const std::vector<GravityKey>& keys, Frame at);
// The pull at that frame with its noise, as a multiple of MMD's usual gravity.
glm::vec3 pull_of_gravity(const std::vector<GravityKey>& keys, Frame at);

// Sets the keyed parts of `pose`: own transforms, keyed morph weights and the switches.
void sample(const Clip& clip, Frame at, Pose& pose);

// The nearest frame strictly before or after `from` that has a key; for `bone` alone unless it is kNone.
enum class Towards : uint8_t { kStart, kEnd };
std::optional<uint32_t> nearest_key(const Clip& clip, BoneIndex bone, Frame from, Towards direction);

}  // namespace odori
