#pragma once

#include <optional>
#include <string>

#include "player/analysis/comparison.h"

namespace odori {

// Which side of a comparison looks better on one part.
struct Verdict {
  std::optional<size_t> side;  // None if there is little between them, or the cleaner side hardly swings.
  std::string sentence;        // "Verlet looks better: it clips the body less."
};

Verdict judge(const Comparison& comparison, const PartComparison& part);

// Whether the two sides are Bullet and Verlet, in either order, both with the present settings.
bool is_bullet_against_verlet(const Comparison& comparison);

// Gives each part to the solver that looks better on it in such a comparison. Other parts are left alone.
SwingSettings with_better_solvers(const Comparison& comparison, SwingSettings swing_settings);

}  // namespace odori
