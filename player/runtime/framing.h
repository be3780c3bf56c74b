#pragma once

#include <span>
#include <vector>

#include "player/animation/bounds.h"
#include "player/runtime/actor.h"

namespace odori {

// A camera that keeps the dancers in the picture, for scenes with no camera motion. It looks ahead through
// the whole dance, so it glides, never lags, and is a function of the frame alone.
class Framing {
 public:
  Framing(std::span<const Actor> actors, Frame last_frame);

  Camera camera(Frame at, float aspect) const;

 private:
  Frame spacing_;
  std::vector<glm::vec3> centres_;  // One every `spacing_` frames.
  std::vector<glm::vec3> reaches_;  // From the centre to the sides of the box to show.
};

// What a camera should show of a model. Of a wide stage, that is only the part where a dancer would stand.
Box box_to_frame(const PreparedModel& prepared, const Pose& pose);

// From the front and a little above, with the whole box in the picture.
Camera camera_showing(const Box& box, float aspect);

}  // namespace odori
