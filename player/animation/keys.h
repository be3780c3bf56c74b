// Finding the keys around a frame, and the curve between them.
#pragma once

#include <algorithm>
#include <vector>

#include "formats/model/motion.h"

namespace odori {

// How far a value has gone when share `t` of the time has, as MMD solves it.
float ease(const Curve& curve, float t);

template <typename Key>
struct KeyInterval {
  const Key* from = nullptr;
  const Key* to = nullptr;  // Null exactly on a key and after the last one, where `from` is the answer.
  float t = 0;
};

// `before_first` stands in at frame 0 if the first key is later.
template <typename Key>
KeyInterval<Key> find_interval(const std::vector<Key>& keys, Frame at, const Key& before_first) {
  const auto after =
      std::ranges::upper_bound(keys, at, {}, [](const Key& key) -> Frame { return key.frame; });
  const Key& from = after == keys.begin() ? before_first : *std::prev(after);
  if (after == keys.end() || at <= from.frame) return {&from};
  return {&from, &*after, static_cast<float>((at - from.frame) / (after->frame - from.frame))};
}

inline bool switch_at(const std::vector<SwitchKey>& keys, Frame at) {
  static constexpr SwitchKey kOn;
  return find_interval(keys, at, kOn).from->on;
}

}  // namespace odori
