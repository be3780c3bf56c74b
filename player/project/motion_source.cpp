#include "player/project/motion_source.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "player/animation/camera/view_keys.h"
#include "player/animation/clip.h"
#include "player/animation/keys.h"

namespace odori {
namespace {

template <typename Key>
void delay_keys(std::vector<Key>& keys, uint32_t frames) {
  for (Key& key : keys) key.frame += frames;
  std::erase_if(keys, [](const Key& key) { return key.frame > kMaxFrame; });
}

// A track eases from rest towards a first key that comes after frame 0. Two more keys keep it still until it
// starts.
template <typename Key>
void delay_and_hold(std::vector<Key>& keys, uint32_t frames) {
  if (keys.empty()) return;
  if (keys.front().frame > 0) keys.insert(keys.begin(), Key{});
  const Key first = keys.front();
  delay_keys(keys, frames);
  keys.insert(keys.begin(), first);
}

MotionPointer starting_at(uint32_t start, const MotionAsset& file) {
  auto asset = std::make_shared<MotionAsset>(file);
  Motion& motion = asset->motion;
  for (auto& track : motion.bones) delay_and_hold(track.keys, start);
  for (auto& track : motion.morphs) delay_and_hold(track.keys, start);
  for (auto& track : motion.ik_switches) delay_and_hold(track.keys, start);
  delay_and_hold(motion.visibility, start);
  delay_keys(motion.camera, start);  // A camera waits at its first key by itself.
  delay_and_hold(motion.light, start);
  delay_and_hold(motion.self_shadow, start);
  delay_and_hold(motion.gravity, start);
  delay_and_hold(motion.accessory, start);
  return asset;
}

// `key_at` makes a key for any frame. Part of a curve is no curve, so up to the next key there is one for
// each of the first frames.
template <typename Key, typename KeyAt>
void skip_keys(std::vector<Key>& keys, uint32_t frames, uint32_t most_made, KeyAt key_at) {
  if (keys.empty()) return;
  const auto next = std::ranges::upper_bound(keys, frames, {}, &Key::frame);
  std::vector<Key> kept(next == keys.end() ? 1 : std::min(next->frame - frames, most_made));
  for (uint32_t frame = frames; Key & key : kept) {
    key = key_at(frame);
    key.frame = frame++;
  }
  kept.insert(kept.end(), next, keys.end());
  for (Key& key : kept) key.frame -= frames;
  keys = std::move(kept);
}

MotionPointer skipping(uint32_t frames, const MotionAsset& file) {
  constexpr uint32_t kAlongCurve = 90;
  auto asset = std::make_shared<MotionAsset>(file);
  Motion& motion = asset->motion;
  const auto skip_held = [&]<typename Key>(std::vector<Key>& keys) {
    skip_keys(keys, frames, 1,
              [&, before = Key{}](Frame at) { return *find_interval(keys, at, before).from; });
  };
  for (auto& track : motion.bones) {
    skip_keys(track.keys, frames, kAlongCurve, [&, rest = BoneKey{}](Frame at) {
      return BoneKey{.value = sample_bone(track.keys, at),
                     .physics = find_interval(track.keys, at, rest).from->physics};
    });
  }
  for (auto& track : motion.morphs)
    skip_keys(track.keys, frames, 1, [&](Frame at) { return MorphKey{0, sample_morph(track.keys, at)}; });
  for (auto& track : motion.ik_switches) skip_held(track.keys);
  skip_held(motion.visibility);
  skip_held(motion.self_shadow);
  skip_keys(motion.camera, frames, kAlongCurve, [&](Frame at) {
    return CameraKey{0, sample_camera(motion.camera, at)};
  });
  skip_keys(motion.light, frames, 1, [&](Frame at) { return LightKey{0, sample_light(motion.light, at)}; });
  skip_keys(motion.gravity, frames, 1, [&](Frame at) {
    return GravityKey{0, sample_gravity(motion.gravity, at)};
  });
  skip_keys(motion.accessory, frames, 1, [&](Frame at) {
    return AccessoryKey{0, sample_accessory(motion.accessory, at)};
  });
  return asset;
}

}  // namespace

MotionSource::MotionSource(MotionPointer file, int32_t start)
    : file_(std::move(file)), start_(start), resolved_(file_) {
  assert(file_ && std::abs(start) <= kFurthestStart);
  if (start != 0) resolved_ = start > 0 ? starting_at(start, *file_) : skipping(-start, *file_);
}

bool has_retargeted_dance(const MotionList& motions) {
  return std::ranges::any_of(motions, [](const MotionSource& source) {
    return needs_retargeting(source->motion) && is_dance(source->motion);
  });
}

}  // namespace odori
