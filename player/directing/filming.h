// From shots to ordinary camera keys.
#pragma once

#include "player/directing/blocking.h"
#include "player/directing/shot.h"

namespace odori {

struct Footage {
  std::vector<CameraKey> keys;
  float widening = 1;   // What its spans had to be multiplied by, for the group or for the picture's shape.
  float hindrance = 0;  // 0 if it could stand where it wanted, and 1 or more if it found no room.
  float unsteadiness = 0;  // The mean speed of its aim, in picture heights a second.
};

// It follows a smoothed path of the body, as loosely as keeps the face in the picture. To keep out of scenery
// and dancers, it takes another lens. There must be a dancer.
Footage film_shot(const Shot& shot, FrameRange frames, const Blocking& blocking, float aspect);

std::vector<CameraKey> film_shots(std::span<const Shot> shots, const Blocking& blocking, float aspect);

}  // namespace odori
