#pragma once

#include <glm/vec4.hpp>

namespace odori {

inline constexpr int kDefaultSamples = 4;

struct RenderSettings {
  glm::vec4 background{0.94f, 0.945f, 0.96f, 1};  // An alpha of 0 leaves it transparent.
  bool grid = true;
  bool ground_shadow = true;
  bool self_shadow = true;  // The motion's keys can switch it off as well.
  bool outlines = true;

  bool operator==(const RenderSettings&) const = default;
};

}  // namespace odori
