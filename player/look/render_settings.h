#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "base/setting.h"
#include "player/look/look.h"

namespace odori {

inline constexpr int kDefaultSamples = 4;

// How the two sides of a comparison share a picture.
enum class Layout : uint8_t { kSplit, kWipe, kGhost };
inline constexpr std::array<std::string_view, 3> kLayoutWords{"split", "wipe", "ghost"};
inline constexpr std::array<const char*, 3> kLayoutLabels{N_("Split"), N_("Wipe"), N_("Ghost")};

// The size that each of `sides` views is drawn at, for a picture of this size.
inline glm::ivec2 pane_size(glm::ivec2 picture, size_t sides, Layout layout) {
  return {sides > 1 && layout == Layout::kSplit ? (picture.x + 1) / 2 : picture.x, picture.y};
}

// Each member but the look has a row in one of the tables below, which says what it is for.
struct RenderSettings {
  glm::vec4 background{0.94f, 0.945f, 0.96f, 1};
  bool grid = true;
  bool ground_shadow = true;
  bool self_shadow = true;
  bool outlines = true;
  float outline_width = 1;
  bool dual_quaternions = false;
  Layout layout = Layout::kSplit;
  float wipe = 0.5f;
  Look look;

  bool operator==(const RenderSettings&) const = default;
};

inline constexpr std::tuple kPictureSettings{
    Setting{&RenderSettings::outlines, Toggle{}, "outlines", "outlines", N_("Outlines"),
            N_("Draw a line around the parts that the model asks for")},
    Setting{&RenderSettings::outline_width, NumberRange{0, 10, "%.1f"}, "outlineWidth", "outline-width",
            N_("Outline width"), N_("Times the model's own")},
    Setting{&RenderSettings::dual_quaternions, Toggle{}, "dualQuaternions", "dual-quaternions",
            N_("Keep twisted limbs round"), N_("Dual-quaternion skinning. MMD does not do this")},
    Setting{&RenderSettings::self_shadow, Toggle{}, "selfShadow", "self-shadow", N_("Self shadow"),
            N_("Let models shade themselves and each other, unless a motion switches that off")},
    Setting{&RenderSettings::ground_shadow, Toggle{}, "groundShadow", "ground-shadow", N_("Ground shadow"),
            N_("Draw the flat shadows of dancers and props on the floor")},
    Setting{&RenderSettings::grid, Toggle{}, "grid", "grid", N_("Floor grid"),
            N_("Draw a grid on the floor, where there is no stage or studio")},
    Setting{&RenderSettings::background, ColourOrNone{}, "background", "background", N_("Background"),
            N_("What is behind the scene")},
};

// These two matter only while there are two sides.
inline constexpr Setting kLayoutSetting{&RenderSettings::layout,
                                        OneOf{kLayoutWords, kLayoutLabels},
                                        "layout",
                                        "layout",
                                        N_("Layout"),
                                        N_("How the two sides share the picture")};
inline constexpr Setting kWipeSetting{&RenderSettings::wipe,
                                      NumberRange{0, 1},
                                      "wipe",
                                      "wipe",
                                      N_("Wipe at"),
                                      N_("Where the second side begins, as a share of the width")};
inline constexpr std::tuple kLayoutSettings{kLayoutSetting, kWipeSetting};

}  // namespace odori
