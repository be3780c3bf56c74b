#pragma once

#include "physics/settings/chains.h"

namespace odori {

// Groups chains into parts by their names, and by the links between them. Fills in `swing_settings.parts`,
// and adds a bone with its part's preset for each segment, in the same order.
void group_into_parts(const Model& model, const Skin& skin, const Chains& chains,
                      SwingSettings& swing_settings);

}  // namespace odori
