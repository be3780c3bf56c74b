// Pan and scan: a camera that was made for a 16:9 picture slides sideways, to keep its dancer in a narrower
// one.
#pragma once

#include <functional>

#include "player/directing/blocking.h"

namespace odori {

using CameraAt = std::function<Camera(Frame)>;

class Reframing {
 public:
  Reframing(const CameraAt& camera_at, const Blocking& blocking, float aspect);

  // `camera` is the one that camera_at() gives for that frame.
  Camera reframe(Camera camera, Frame at) const;

 private:
  std::vector<float> shifts_;  // By frame, to the camera's right.
  std::vector<bool> is_cut_;   // By frame: whether the next begins another shot.
};

}  // namespace odori
