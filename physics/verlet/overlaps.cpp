#include "physics/verlet/overlaps.h"

#include <algorithm>

#include "physics/verlet/shapes.h"

namespace odori {

std::vector<Overlap> find_overlaps(const Model& model, const Skin& skin, const Chains& chains,
                                   const SwingSettings& swing_settings) {
  constexpr size_t kEnough = 20'000;
  const float noticeable = 0.1f * skin.unit;
  std::vector<Overlap> overlaps;
  for (int32_t index = 0; index < count_of(swing_settings.colliders) && overlaps.size() < kEnough; ++index) {
    const Collider& collider = swing_settings.colliders[index];
    const WideShape shape =
        widen(place_collider(collider, {.translation = model.bones[collider.bone].position}));
    for (const SwingBone& bone : swing_settings.bones) {
      if (bone.values.collision == 0 || std::ranges::binary_search(collider.excludes, bone.bone)) continue;
      const Segment& segment = chains.segments[chains.segment_of[bone.bone]];
      // The middle of the rod: its ends are meant to touch what it hangs from.
      const Wide3 points =
          mix(broadcast(segment.head), broadcast(segment.tail), Wide{0.35f, 0.45f, 0.55f, 0.65f});
      const float depth = bone.values.radius + greatest(-clearance(shape, points).distance);
      if (depth > noticeable) overlaps.push_back({bone.bone, index, depth});
    }
  }
  std::ranges::stable_sort(overlaps, std::greater{}, &Overlap::depth);
  return overlaps;
}

}  // namespace odori
