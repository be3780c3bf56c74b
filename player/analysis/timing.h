#pragma once

#include "player/runtime/scene.h"
#include "player/runtime/stopwatch.h"

namespace odori {

// Medians over the frames, but for `settling`.
struct FrameTimes {
  Seconds settling = 0;   // Getting to the first frame.
  Seconds animation = 0;  // Keys, morphs, bones and IK, with the morphs of the mesh but not its skinning.
  Seconds physics = 0;    // The solvers' own steps.
  Seconds total = 0;
};

// Poses the scene at each step from the first frame to the last, and for at least a second. The scene should
// have one thread.
FrameTimes time_frames(Scene& scene, Frame first, Frame last);

}  // namespace odori
