#pragma once

#include "player/animation/render_settings.h"
#include "player/project/scene_settings.h"
#include "player/project/steering.h"

namespace odori {

// Two frames to go round between, in place of the whole dance.
struct LoopRange {
  Frame start = 0;
  Frame end = 0;

  bool operator==(const LoopRange&) const = default;
};

// All that a scene file holds.
struct SavedScene {
  Project project;
  SceneSettings settings;
  RenderSettings picture;
  Steering camera;
  std::optional<LoopRange> loop;
  Frame frame = 0;
  Leftovers leftovers;  // Other than those of its models.

  bool operator==(const SavedScene&) const = default;
};

}  // namespace odori
