// The .rig format. It holds only what differs from the model, so that mending the model still shows.
#pragma once

#include "formats/model/settings_text.h"
#include "player/animation/rigging.h"

namespace odori {

inline constexpr int kRiggingVersion = 1;

// Throws an Error with the line and the cause.
SettingsText<Rigging> read_rigging(std::string_view bytes, const Model& model);

std::string write_rigging(const Rigging& rigging, const Leftovers& leftovers, const Model& model);

}  // namespace odori
