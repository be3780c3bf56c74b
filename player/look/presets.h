#pragma once

#include <array>
#include <string_view>

#include "base/translation.h"
#include "player/look/look.h"

namespace odori {

enum class Preset : uint8_t { kPlain, kSoft, kStage, kNight, kAnime };
inline constexpr std::array<std::string_view, 5> kPresetWords{"plain", "soft", "stage", "night", "anime"};
inline constexpr std::array<const char*, 5> kPresetLabels{N_("Plain"), N_("Soft"), N_("Stage"), N_("Night"),
                                                          N_("Anime")};

// The user's own picture and LUT carry over from `before`. Only kPlain, which is MMD's picture, switches them
// off.
Look look_of(Preset preset, const Look& before = {});

}  // namespace odori
