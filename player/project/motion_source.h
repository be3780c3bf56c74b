#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "formats/asset.h"

namespace odori {

using MotionPointer = std::shared_ptr<const MotionAsset>;

inline constexpr auto kFurthestStart = static_cast<int32_t>(kMaxFrame);

// What a motion is made from, which is what a scene saves and what undo compares. It is resolved to keys
// once, as it is made, and whatever plays it sees only those keys.
class MotionSource {
 public:
  // The file's frame 0 plays at frame `start` of the scene, and is held until then. With a negative start,
  // its beginning is left out.
  MotionSource(MotionPointer file, int32_t start = 0);

  const MotionPointer& file() const { return file_; }
  int32_t start() const { return start_; }

  // The resolved motion, with the path and the warnings of its file.
  const MotionAsset& operator*() const { return *resolved_; }
  const MotionAsset* operator->() const { return resolved_.get(); }

  friend bool operator==(const MotionSource& a, const MotionSource& b) {
    return a.file_ == b.file_ && a.start_ == b.start_;
  }

 private:
  MotionPointer file_;
  int32_t start_;
  MotionPointer resolved_;
};

using MotionList = std::vector<MotionSource>;

// Whether one of them is a dance from outside MMD.
bool has_retargeted_dance(const MotionList& motions);

}  // namespace odori
