#pragma once

#include <span>
#include <vector>

#include "physics/verlet/swing_rig.h"

namespace odori {

// Rolls each bone of a skirt or a cape about its own length, to face as the cloth between its neighbours
// does. The shortest arc leaves every strip with a roll of its own, which creases the cloth.
class SkirtRoll {
 public:
  explicit SkirtRoll(const SwingRig& rig);

  // By segment. It moves no rod.
  void apply(std::span<Transform> model_from_bone) const;

 private:
  struct Neighbour {
    SegmentIndex segment = kNone;
    glm::vec3 middle{0};  // Of its rod, relative to its bone.
    glm::vec3 rest{0};    // From the strip's middle to its own.
  };

  struct Strip {
    SegmentIndex segment = kNone;
    glm::vec3 middle{0};
    glm::vec3 axis{0};
    std::vector<Neighbour> neighbours;
  };

  std::vector<Strip> strips_;
};

}  // namespace odori
