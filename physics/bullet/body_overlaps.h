#pragma once

#include "formats/model/model.h"

namespace odori {

// A simulated body that lies in another even at rest, though their masks make them collide.
struct BodyOverlap {
  BodyIndex swinging = kNone;
  BodyIndex other = kNone;
  float depth = 0;
};

// The deepest first.
std::vector<BodyOverlap> find_body_overlaps(const Model& model, float least_depth);

}  // namespace odori
