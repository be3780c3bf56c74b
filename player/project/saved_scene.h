#pragma once

#include "player/look/render_settings.h"
#include "player/project/project.h"
#include "player/project/scene_settings.h"
#include "player/project/steering.h"

namespace odori {

// Two frames to go round between, in place of the whole dance.
struct LoopRange {
  Frame start = 0;
  Frame end = 0;

  bool operator==(const LoopRange&) const = default;
};

// Where the user is looking. It is saved, but it is no work, so it is not undone and never counts as unsaved.
struct SceneView {
  Steering camera;
  std::optional<LoopRange> loop;
  Frame frame = 0;

  bool operator==(const SceneView&) const = default;
};

// All that a scene file holds.
struct SavedScene {
  Project project;
  SceneView view;

  bool operator==(const SavedScene&) const = default;
};

}  // namespace odori
