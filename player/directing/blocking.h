// Blocking is a director's word for who stands where, and when. Here it is all that a camera needs to know of
// a dance.
#pragma once

#include <span>
#include <vector>

#include "formats/model/motion.h"
#include "player/animation/bounds.h"
#include "player/directing/obstacles.h"

namespace odori {

// One dancer at one moment, in the world.
struct Posture {
  glm::vec3 face{0};
  glm::vec3 facing{0, 0, -1};
  glm::vec3 hips{0};
  Box body;              // Around the joints of the limbs, and the head.
  float limb_speed = 0;  // In heights a second.
  bool is_visible = true;
};

struct Performance {
  float height = 20;
  float front_radians = 0;        // The camera's rotation about Y that looks at her from the front.
  std::vector<Posture> postures;  // One every Blocking::step frames, and at least two.
};

struct Blocking {
  Posture posture(size_t dancer, Frame at) const;

  uint32_t last_frame = 0;
  uint32_t step = 3;
  std::vector<Performance> dancers;
  Obstacles scenery{glm::vec3(0)};
};

// Each pass averages every value with its two neighbours, so the spread is the square root of half the
// passes.
template <typename Value>
void smooth_out(std::span<Value> values, int passes) {
  for (int pass = 0; pass < passes && !values.empty(); ++pass) {
    Value before = values.front();
    for (size_t index = 0; index < values.size(); ++index) {
      const Value own = values[index];
      values[index] = (before + 2.0f * own + values[std::min(index + 1, values.size() - 1)]) / 4.0f;
      before = own;
    }
  }
}

}  // namespace odori
