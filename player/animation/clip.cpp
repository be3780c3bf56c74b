#include "player/animation/clip.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <random>

#include "player/animation/keys.h"

namespace odori {
namespace {

// The earlier key holds, except that from on to off the bone fades from its simulated pose to its keys.
float sample_physics_weight(const std::vector<SwitchKey>& keys, Frame at) {
  static constexpr SwitchKey kOn;
  const auto [from, to, t] = find_interval(keys, at, kOn);
  if (!from->on) return 0;
  return to && !to->on ? 1 - t : 1;
}

template <typename Key>
void consider_keys(const std::vector<Key>& keys, Frame from, Towards direction,
                   std::optional<uint32_t>& best) {
  const auto frame_of = [](const Key& key) -> Frame { return key.frame; };
  if (direction == Towards::kEnd) {
    const auto after = std::ranges::upper_bound(keys, from, {}, frame_of);
    if (after != keys.end()) best = std::min(best.value_or(after->frame), after->frame);
  } else {
    const auto not_before = std::ranges::lower_bound(keys, from, {}, frame_of);
    if (not_before != keys.begin()) best = std::max(best.value_or(0), std::prev(not_before)->frame);
  }
}

}  // namespace

float sample_morph(const std::vector<MorphKey>& keys, Frame at) {
  static constexpr MorphKey kRest;
  const auto [from, to, t] = find_interval(keys, at, kRest);
  return to ? from->weight + (to->weight - from->weight) * t : from->weight;
}

AccessoryState sample_accessory(const std::vector<AccessoryKey>& keys, Frame at) {
  static constexpr AccessoryKey kUsual;
  const auto [from, to, t] = find_interval(keys, at, kUsual);
  AccessoryState state = from->value;
  if (!to) return state;
  state.scale = std::lerp(state.scale, to->value.scale, t);
  state.opacity = std::lerp(state.opacity, to->value.opacity, t);
  return state;
}

Gravity sample_gravity(const std::vector<GravityKey>& keys, Frame at) {
  static constexpr GravityKey kUsual;
  const auto [from, to, t] = find_interval(keys, at, kUsual);
  const Gravity& start = from->value;
  if (!to) return start;
  return {std::lerp(start.acceleration, to->value.acceleration, t),
          glm::mix(start.direction, to->value.direction, t), std::lerp(start.noise, to->value.noise, t),
          start.has_noise};
}

glm::vec3 pull_of_gravity(const std::vector<GravityKey>& keys, Frame at) {
  constexpr float kStrongest = 100;
  if (keys.empty()) return -kAxisY;
  Gravity gravity = sample_gravity(keys, at);
  if (gravity.has_noise) {
    // MMD throws dice every half second. These are seeded by the time, so a frame is the same on every run.
    std::minstd_rand dice(1 + 2'654'435'761U * static_cast<uint32_t>(2 * at / kFramesPerSecond));
    const auto share = [&] { return static_cast<float>(dice() % 1024) / 1023; };
    gravity.direction += 0.2f * glm::vec3{share(), share(), share()} - 0.1f;
    gravity.acceleration += share() * gravity.noise;
  }
  return direction_of(gravity.direction) *
         std::clamp(gravity.acceleration / Gravity{}.acceleration, -kStrongest, kStrongest);
}

Transform sample_bone(const std::vector<BoneKey>& keys, Frame at) {
  static constexpr BoneKey kRest;
  const auto [from, to, t] = find_interval(keys, at, kRest);
  Transform value = from->value;
  if (!to) return value;
  for (int axis = 0; axis < 3; ++axis) {
    const float travel = to->value.translation[axis] - value.translation[axis];
    if (travel != 0) value.translation[axis] += travel * ease(to->translation_curves[axis], t);
  }
  if (value.rotation != to->value.rotation) {
    value.rotation = slerp(value.rotation, to->value.rotation, ease(to->rotation_curve, t));
  }
  return value;
}

void sample(const Clip& clip, Frame at, Pose& pose) {
  assert(at >= 0);
  assert(clip.bones.size() == pose.own.size());
  assert(clip.morphs.size() == pose.keyed_morph_weights.size());
  for (size_t bone = 0; bone < clip.bones.size(); ++bone) {
    // Most bones have no keys at all.
    const std::vector<SwitchKey>& switches = clip.physics_switches[bone];
    pose.own[bone] = clip.bones[bone].empty() ? Transform{} : sample_bone(clip.bones[bone], at);
    pose.physics_weights[bone] = switches.empty() ? 1 : sample_physics_weight(switches, at);
  }
  for (size_t morph = 0; morph < clip.morphs.size(); ++morph) {
    pose.keyed_morph_weights[morph] = sample_morph(clip.morphs[morph], at);
  }
  for (size_t chain = 0; chain < clip.ik_switches.size(); ++chain) {
    pose.ik_enabled[chain] = switch_at(clip.ik_switches[chain], at);
  }
  pose.visible = switch_at(clip.visibility, at);
}

std::optional<uint32_t> nearest_key(const Clip& clip, BoneIndex bone, Frame from, Towards direction) {
  std::optional<uint32_t> best;
  if (bone != kNone) {
    consider_keys(clip.bones[bone], from, direction, best);
    return best;
  }
  for (const std::vector<BoneKey>& keys : clip.bones) consider_keys(keys, from, direction, best);
  for (const std::vector<MorphKey>& keys : clip.morphs) consider_keys(keys, from, direction, best);
  return best;
}

}  // namespace odori
