#pragma once

#include <vector>

#include "physics/settings/chains.h"

namespace odori {

// A model's swinging bones and their settings, in the form that each stage of the Verlet solver is built
// from.
struct SwingRig {
  const Model& model;
  const Skin& skin;
  SwingSettings settings;
  Chains chains;

  // By segment.
  std::vector<SwingValues> values;
  std::vector<PartKind> kinds;
  std::vector<glm::vec3> outsides;  // See find_outsides().
};

SwingRig make_swing_rig(const Model& model, const Skin& skin, const SwingSettings& swing_settings);

}  // namespace odori
