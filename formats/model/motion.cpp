#include "formats/model/motion.h"

#include <algorithm>

#include "formats/model/standard_names.h"

namespace odori {
namespace {

template <typename Key>
uint32_t last_frame_of_any(const std::vector<Track<Key>>& tracks) {
  uint32_t last = 0;
  for (const Track<Key>& track : tracks) last = std::max(last, last_frame(track.keys));
  return last;
}

}  // namespace

uint32_t last_frame(const Motion& motion) {
  return std::max({last_frame_of_any(motion.bones), last_frame_of_any(motion.morphs),
                   last_frame_of_any(motion.ik_switches), last_frame(motion.visibility),
                   last_frame(motion.camera), last_frame(motion.light), last_frame(motion.self_shadow),
                   last_frame(motion.accessory)});
}

size_t key_count(const Motion& motion) {
  return key_count(motion.bones) + key_count(motion.morphs) + key_count(motion.ik_switches) +
         motion.visibility.size() + motion.camera.size() + motion.light.size() + motion.self_shadow.size() +
         motion.gravity.size() + motion.accessory.size();
}

bool moves(const Track<BoneKey>& track) {
  constexpr float kRoundingNoise = 1e-5f;
  return std::ranges::any_of(track.keys, [](const BoneKey& key) {
    const glm::quat& q = key.value.rotation;
    return glm::length(key.value.translation) > kRoundingNoise ||
           glm::length(glm::vec3{q.x, q.y, q.z}) > kRoundingNoise;
  });
}

bool moves(const Track<MorphKey>& track) {
  return std::ranges::any_of(track.keys, [](const MorphKey& key) { return key.weight != 0; });
}

bool moves(const Track<SwitchKey>& track) {
  return std::ranges::any_of(track.keys, [](const SwitchKey& key) { return !key.on; });
}

bool is_dance(const Motion& motion) {
  using enum HumanBone;
  // It holds every part of the body, whether that moves or not.
  if (needs_retargeting(motion)) return keys_a_body(motion);
  return std::ranges::any_of(motion.bones, [](const Track<BoneKey>& track) {
    const HumanBone bone = moves(track) ? human_bone_named(track.name).value_or(kRoot) : kRoot;
    return bone == kCentre || bone == kSpine || bone == kLowerBody;
  });
}

bool keys_a_body(const Motion& motion) {
  using enum HumanBone;
  return std::ranges::any_of(motion.bones, [](const Track<BoneKey>& track) {
    const HumanBone bone = human_bone_named(track.name).value_or(kRoot);
    return bone >= kLowerBody && bone != kBothEyes && bone != kEye && bone < kThumb1;
  });
}

bool is_for_face_alone(const Motion& motion) {
  return std::ranges::none_of(motion.bones, [](const Track<BoneKey>& track) {
    const bool is_in_face = track.name.ends_with("目") || track.name.starts_with("舌") ||
                            track.name == "あご" || track.name == "顎" ||
                            human_bone_named(track.name) == HumanBone::kEye;
    return !is_in_face && moves(track);
  });
}

bool has_model_keys(const Motion& motion) {
  return !motion.bones.empty() || !motion.morphs.empty() || !motion.ik_switches.empty() ||
         !motion.visibility.empty() || !motion.accessory.empty();
}

bool has_view_keys(const Motion& motion) {
  return !motion.camera.empty() || !motion.light.empty() || !motion.self_shadow.empty();
}

}  // namespace odori
