#pragma once

#include <span>
#include <vector>

#include "physics/settings/chains.h"

namespace odori {

// Rolls each bone of a skirt about its own length, to face as the cloth between its neighbours does. The
// shortest arc leaves every strip with a roll of its own, which creases the cloth.
class SkirtRoll {
 public:
  // `chains` must outlive it.
  SkirtRoll(const Chains& chains, const SwingSettings& swing_settings);

  // By segment. It moves no rod.
  void apply(std::span<Transform> model_from_bone) const;

 private:
  struct Strip {
    SegmentIndex segment = kNone;
    std::vector<SegmentIndex> neighbours;
  };

  const Chains& chains_;
  std::vector<Strip> strips_;
};

}  // namespace odori
