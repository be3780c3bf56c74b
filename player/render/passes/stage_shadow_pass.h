#pragma once

#include "player/render/passes/casters.h"

namespace odori {

// Draws the stages as the light sees them, into a map that is blurred once so that each surface reads it only
// once. Most stages never move, so it is drawn again only when something that it depends on has changed.
class StageShadowPass {
 public:
  StageShadows draw(const PassInput& input, Casters& casters, Filters& filters);

 private:
  struct Contents {
    uint64_t revisions = 0;  // A hash of those of the stages.
    size_t stages = 0;
    glm::vec3 light_direction{0};
    glm::vec3 centre{0};
    float reach = 0;
    float softness = 0;

    bool operator==(const Contents&) const = default;
  };

  static Contents contents_for(const PassInput& input);

  Contents drawn_;
  StageShadows shadows_;
  ScratchTarget moments_{{ColourStorage::kFloats, true}};
  BlurTargets blurred_{ColourStorage::kFloats};
};

}  // namespace odori
