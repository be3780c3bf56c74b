// Telling which model a motion was made for, by the model's name in it and by its tracks.
#pragma once

#include <span>

#include "formats/model/model.h"
#include "formats/model/motion.h"

namespace odori {

// A VMD holds the first 20 bytes of the name.
bool is_named_for(const Motion& motion, const Model& model);

// Whether more than half of the tracks that `motion` moves are moved by `other` too.
bool is_mostly_overridden(const Motion& motion, const Motion& other);

// How well a motion suits a model. A greater one suits it better.
struct Suitability {
  bool binds = false;  // Most of the tracks that move.
  bool is_named = false;
  int tracks = 0;  // That bind, whether they move or not.

  auto operator<=>(const Suitability&) const = default;
};

Suitability suitability(const Motion& motion, const Model& model);

// Whether it is for that stage or prop rather than for any of the dancers.
bool is_for_scenery(const Motion& motion, const Model& scenery, std::span<const Model* const> dancers,
                    bool wins_a_tie);

}  // namespace odori
