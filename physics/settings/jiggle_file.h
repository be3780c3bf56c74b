// The .jiggle format: JSON with comments, in which bones go by name.
#pragma once

#include <string_view>

#include "formats/model/settings_text.h"
#include "physics/settings/swing_settings.h"
#include "physics/solver.h"

namespace odori {

inline constexpr int kJiggleVersion = 2;

// In the order of PartKind and PartSolver.
inline constexpr std::array<std::string_view, 4> kKindWords{"hair", "skirt", "ribbon", "tail"};
inline constexpr std::array<std::string_view, 4> kSolverWords{"auto", "bullet", "verlet", "none"};

using SwingSettingsText = SettingsText<SwingSettings>;

// Whatever the text leaves out is as in `defaults`. Throws an Error with the line and the cause.
SwingSettingsText read_jiggle(std::string_view bytes, const Model& model, const SwingSettings& defaults);

// `defaults` tells which bones were taken out on purpose.
std::string write_jiggle(const SwingSettings& swing_settings, const Leftovers& leftovers, const Model& model,
                         const SwingSettings& defaults);

}  // namespace odori
