#include "player/project/motion_source.h"

#include <algorithm>
#include <cassert>
#include <utility>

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
  return asset;
}

}  // namespace

MotionSource::MotionSource(MotionPointer file, uint32_t start)
    : file_(std::move(file)), start_(start), resolved_(start == 0 ? file_ : starting_at(start, *file_)) {
  assert(file_ && start <= kMaxFrame);
}

bool has_retargeted_dance(const MotionList& motions) {
  return std::ranges::any_of(motions, [](const MotionSource& source) {
    return needs_retargeting(source->motion) && is_dance(source->motion);
  });
}

}  // namespace odori
