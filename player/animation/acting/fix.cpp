#include "player/animation/acting/fix.h"

#include <algorithm>
#include <cmath>

namespace odori {

float PoseFix::weight_at(Frame at) const {
  const Frame outside = std::max(static_cast<Frame>(frames.first) - at, at - static_cast<Frame>(frames.last));
  if (is_muted || outside >= std::max(fade, 1)) return 0;
  return 1 - glm::smoothstep(0.0f, static_cast<float>(std::max(fade, 1)), static_cast<float>(outside));
}

void apply_fix(const PoseFix& fix, Frame at, Pose& pose) {
  const float weight = fix.weight_at(at);
  if (weight == 0) return;
  for (const auto& [bone, offset] : fix.bones)
    pose.own[bone] = with_offset(pose.own[bone], blend({}, offset, weight));
  for (const auto& [morph, value] : fix.morphs)
    pose.keyed_morph_weights[morph] = std::lerp(pose.keyed_morph_weights[morph], value, weight);
}

}  // namespace odori
