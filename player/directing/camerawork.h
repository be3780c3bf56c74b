#pragma once

#include "player/directing/camera_path.h"
#include "player/directing/shot.h"

namespace odori {

// What a project holds for the cameras that odori works out.
struct Camerawork {
  ShotList automatic;
  std::vector<PathKey> path;  // In the order of their frames, with none twice.
  bool reframes = false;

  bool operator==(const Camerawork&) const = default;
};

inline constexpr Setting kReframeSetting{
    &Camerawork::reframes,
    Toggle{},
    "reframe",
    "reframe",
    N_("Reframe for this shape"),
    N_("Slides a camera motion sideways, to keep the dancer in an upright or square picture")};

}  // namespace odori
