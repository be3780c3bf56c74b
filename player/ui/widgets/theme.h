#pragma once

#include <array>

#include <imgui.h>

namespace odori {

inline constexpr ImU32 kAccentColour = IM_COL32(240, 122, 150, 255);
inline constexpr ImU32 kWarningColour = IM_COL32(240, 196, 110, 255);
inline constexpr ImU32 kErrorColour = IM_COL32(255, 110, 110, 255);
inline constexpr ImU32 kPlotBackground = IM_COL32(0, 0, 0, 50);
inline constexpr ImU32 kPlantedColour = IM_COL32(50, 170, 110, 255);
inline constexpr ImU32 kErrorBackground = IM_COL32(132, 38, 48, 245);

// As MMD has them.
inline constexpr ImU32 kBoneColour = IM_COL32(70, 130, 255, 255);
inline constexpr ImU32 kIkGoalColour = IM_COL32(255, 140, 20, 255);
inline constexpr ImU32 kIkLinkColour = IM_COL32(250, 220, 30, 255);
inline constexpr ImU32 kSelectionColour = IM_COL32(255, 40, 40, 255);

inline constexpr std::array kAxisColours{IM_COL32(235, 80, 90, 255), IM_COL32(90, 200, 90, 255),
                                         IM_COL32(80, 140, 255, 255)};

// In the order of IkSolver, and of Severity.
inline constexpr std::array kSolverColours{kIkLinkColour, IM_COL32(40, 205, 225, 255),
                                           IM_COL32(215, 120, 255, 255), IM_COL32(110, 220, 130, 255)};
inline constexpr std::array kSeverityColours{IM_COL32(150, 170, 200, 255), kWarningColour, kErrorColour};

// `alpha` is out of 255.
constexpr ImU32 faded(ImU32 colour, ImU32 alpha) {
  return (colour & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

ImGuiStyle make_style(float scale);

}  // namespace odori
