#pragma once

#include <memory>

#include "physics/settings/jiggle.h"
#include "physics/settings/skin.h"
#include "physics/solver.h"

namespace odori {

// Swings the bones that `jiggle` lists, which it copies. `model` must outlive the solver.
std::unique_ptr<Solver> make_verlet_solver(const Model& model, const Skin& skin, const Jiggle& jiggle);

}  // namespace odori
