#pragma once

#include <filesystem>

#include "player/animation/render_settings.h"
#include "player/runtime/viewpoint.h"

namespace odori {

inline constexpr int kMostSupersampling = 4;
inline constexpr int kMostShutterSamples = 32;

struct ExportLook {
  int supersampling = 1;    // Each way.
  int shutter_samples = 1;  // More blur what moves, over the first half of a picture's time.
  int hold = 1;             // Poses change only every so many frames. The camera moves on.
};

struct ExportPlan {
  std::filesystem::path output;  // A video's name, or a SequenceName.
  glm::ivec2 size{1280, 720};
  double fps = 60;
  int samples = kDefaultSamples;
  RenderSettings picture;
  ExportLook look;
  Steering camera;
  std::optional<float> fov_degrees;
};

}  // namespace odori
