#pragma once

#include <imgui.h>

namespace odori {

inline constexpr ImU32 kAccentColour = IM_COL32(240, 122, 150, 255);
inline constexpr ImU32 kWarningColour = IM_COL32(240, 196, 110, 255);
inline constexpr ImU32 kErrorBackground = IM_COL32(132, 38, 48, 245);

// As MMD has them.
inline constexpr ImU32 kBoneColour = IM_COL32(70, 130, 255, 255);
inline constexpr ImU32 kIkGoalColour = IM_COL32(255, 140, 20, 255);
inline constexpr ImU32 kIkLinkColour = IM_COL32(250, 220, 30, 255);
inline constexpr ImU32 kSelectionColour = IM_COL32(255, 40, 40, 255);

ImGuiStyle make_style(float scale);

}  // namespace odori
