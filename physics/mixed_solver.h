#pragma once

#include <memory>

#include "physics/settings/skin.h"
#include "physics/settings/swing_settings.h"
#include "physics/solver.h"

namespace odori {

// Bullet for some parts and Verlet for others: `solvers` is by part. Bullet lends a skirt that a leg has gone
// through to Verlet, which frees it, and takes it back once it can swing it again. With `falls_back`, the
// same goes for a part that blows up, if its own choice is kAuto.
std::unique_ptr<Solver> make_mixed_solver(const Model& model, const Skin& skin,
                                          const SwingSettings& swing_settings,
                                          std::span<const PartSolver> solvers, bool falls_back);

// Verlet for just the parts that `solvers` gives to it. Null if there are none.
std::unique_ptr<Solver> make_verlet_share(const Model& model, const Skin& skin, SwingSettings swing_settings,
                                          std::span<const PartSolver> solvers);

}  // namespace odori
