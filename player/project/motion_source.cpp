#include "player/project/motion_source.h"

#include <cassert>
#include <utility>

namespace odori {
namespace {

template <typename Key>
void delay_keys(std::vector<Key>& keys, uint32_t frames) {
  for (Key& key : keys) key.frame += frames;
  std::erase_if(keys, [](const Key& key) { return key.frame > kMaxFrame; });
}

// Until then, each track holds its first key.
MotionPointer starting_at(uint32_t start, const MotionAsset& file) {
  auto asset = std::make_shared<MotionAsset>(file);
  Motion& motion = asset->motion;
  for (auto& track : motion.bones) delay_keys(track.keys, start);
  for (auto& track : motion.morphs) delay_keys(track.keys, start);
  for (auto& track : motion.ik_switches) delay_keys(track.keys, start);
  delay_keys(motion.visibility, start);
  delay_keys(motion.camera, start);
  delay_keys(motion.light, start);
  delay_keys(motion.self_shadow, start);
  return asset;
}

}  // namespace

MotionSource::MotionSource(MotionPointer file, uint32_t start)
    : file_(std::move(file)), start_(start), resolved_(start == 0 ? file_ : starting_at(start, *file_)) {
  assert(file_ && start <= kMaxFrame);
}

}  // namespace odori
