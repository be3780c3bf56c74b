#include "formats/model/springs.h"

#include <algorithm>
#include <ranges>

#include "formats/model/model.h"

namespace odori {

std::vector<int> count_hanging(const Model& model, const Springs& springs) {
  std::vector<int> counts(model.bones.size());
  for (const SpringBone& spring : springs.bones | std::views::reverse) {
    const int count = ++counts[spring.bone];
    for (BoneIndex above = model.bones[spring.bone].parent; above != kNone; above = model.bones[above].parent)
      counts[above] = std::max(counts[above], count);
  }
  return counts;
}

}  // namespace odori
