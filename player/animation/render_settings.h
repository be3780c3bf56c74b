#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace odori {

inline constexpr int kDefaultSamples = 4;

// How the two sides of a comparison share a picture.
enum class Layout : uint8_t { kSplit, kWipe, kGhost };
inline constexpr std::array<std::string_view, 3> kLayoutWords{"split", "wipe", "ghost"};

// The size that each of `sides` views is drawn at, for a picture of this size.
inline glm::ivec2 pane_size(glm::ivec2 picture, size_t sides, Layout layout) {
  return {sides > 1 && layout == Layout::kSplit ? (picture.x + 1) / 2 : picture.x, picture.y};
}

struct RenderSettings {
  glm::vec4 background{0.94f, 0.945f, 0.96f, 1};  // An alpha of 0 leaves it transparent.
  bool grid = true;
  bool ground_shadow = true;
  bool self_shadow = true;  // The motion's keys can switch it off as well.
  bool outlines = true;
  float outline_width = 1;        // Times the model's own.
  bool dual_quaternions = false;  // Keeps a twisted limb from thinning. MMD does not.
  Layout layout = Layout::kSplit;
  float wipe = 0.5f;  // Where the second side begins, as a share of the width.

  bool operator==(const RenderSettings&) const = default;
};

}  // namespace odori
