// The .rig format. It holds only what differs from the model, so that mending the model still shows.
#pragma once

#include "formats/model/settings_text.h"
#include "player/animation/ik_settings.h"

namespace odori {

inline constexpr int kIkSettingsVersion = 1;

// Throws an Error with the line and the cause.
SettingsText<IkSettings> read_ik_settings(std::string_view bytes, const Model& model);

std::string write_ik_settings(const IkSettings& ik_settings, const Leftovers& leftovers, const Model& model);

}  // namespace odori
