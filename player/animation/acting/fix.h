#pragma once

#include <map>

#include "formats/model/motion.h"
#include "player/animation/pose.h"

namespace odori {

inline constexpr int kLongestFade = 300;

// A change by hand that holds for some frames only.
struct PoseFix {
  // 1 within its frames, and exactly 0 outside its fades.
  float weight_at(Frame at) const;

  FrameRange frames;
  int fade = 6;  // Frames, before them and after.
  bool is_muted = false;
  std::map<BoneIndex, Transform> bones;  // Each turns and moves its bone further, in the parent's axes.
  std::map<MorphIndex, float> morphs;    // In place of the keys.

  bool operator==(const PoseFix&) const = default;
};

// `offset` is added to `own`.
inline Transform with_offset(const Transform& own, const Transform& offset) {
  return {offset.rotation * own.rotation, offset.translation + own.translation};
}

// To the bones' own transforms and the keyed morph weights.
void apply_fix(const PoseFix& fix, Frame at, Pose& pose);

}  // namespace odori
