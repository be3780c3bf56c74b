#pragma once

#include <memory>

#include "physics/settings/skin.h"
#include "physics/settings/swing_settings.h"
#include "physics/solver.h"

namespace odori {

// Swings the bones that `swing_settings` lists, which it copies. `model` must outlive the solver.
std::unique_ptr<Solver> make_verlet_solver(const Model& model, const Skin& skin,
                                           const SwingSettings& swing_settings);

}  // namespace odori
