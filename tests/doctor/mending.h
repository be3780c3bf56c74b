#pragma once

#include "player/mend/mend.h"
#include "tests/doctor/breakages.h"
#include "tests/retarget/bodies.h"
#include "tests/support/files.h"

namespace odori::test {

// As it is once it has been written and read again.
inline ModelPointer mended_file(const ModelEntry& entry, const std::filesystem::path& path,
                                const MendPlan& plan = {}) {
  Progress progress;
  write_mended(mend_model(entry, plan, progress).asset, path);
  return load<ModelAsset>(path);
}

inline Model mended(const ModelEntry& entry, const MendPlan& plan = {}) {
  const TemporaryFolder folder;
  return mended_file(entry, folder / "mended.pmx", plan)->model;
}

// How far any of the first model's bones that carry skin is from its place in the second, in a dance.
inline float gap_in_dance(const Model& sound, const Model& other,
                          const Motion& dance = demo::make_dance()->motion) {
  const ModelEntry entry = entry_of(sound, dance);
  Dancing one(entry);
  Dancing two(entry_of(other, dance));
  float worst = 0;
  for (uint32_t frame = 0; frame < one.last_frame(); frame += 17) {
    for (BoneIndex bone = 0; bone < count_of(sound.bones); ++bone) {
      if (!entry.skin->owned[bone].empty())
        worst =
            std::max(worst, glm::distance(one.pose(frame).place_of(bone), two.pose(frame).place_of(bone)));
    }
  }
  return worst;
}

}  // namespace odori::test
