#pragma once

#include "physics/settings/skin.h"
#include "physics/settings/swing_settings.h"

namespace odori {

// The settings that a model has until somebody changes them: from a VRM's spring bones, or from its rigid
// bodies and joints, or if none of those drives a bone, from the names of its bones and the shape of its
// mesh.
SwingSettings discover_swing_settings(const Model& model, const Skin& skin);

}  // namespace odori
