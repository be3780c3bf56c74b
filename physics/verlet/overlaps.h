#pragma once

#include "physics/settings/chains.h"

namespace odori {

// A swinging bone that lies in a collider even at rest. Verlet lets it stay that deep. Bullet pushes it out
// for ever, which is the usual cause of trembling hair.
struct Overlap {
  BoneIndex bone = kNone;
  int32_t collider = kNone;
  float depth = 0;
};

// The deepest first.
std::vector<Overlap> find_overlaps(const Model& model, const Skin& skin, const Chains& chains,
                                   const SwingSettings& swing_settings);

}  // namespace odori
