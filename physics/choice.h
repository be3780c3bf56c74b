#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "physics/settings/skin.h"
#include "physics/settings/swing_settings.h"
#include "physics/solver.h"

namespace odori {

// A part that is given to neither solver stays still under all of these.
enum class Physics : uint8_t {
  kOff,
  // Each part goes to the solver that its settings name. Where they name none, that is Bullet if it has rigid
  // bodies, except while Bullet blows up on it, and otherwise Verlet.
  kAuto,
  kBullet,
  kVerlet,
};
inline constexpr std::array<std::string_view, 4> kPhysicsWords{"off", "auto", "bullet", "verlet"};

// By part: kBullet, kVerlet or kNeither.
std::vector<PartSolver> assign_parts(const Model& model, const SwingSettings& swing_settings,
                                     Physics physics);

// Null if nothing would swing. `model` and `skin` must outlive the solver.
std::unique_ptr<Solver> make_solver(const Model& model, const Skin& skin, const SwingSettings& swing_settings,
                                    Physics physics);

}  // namespace odori
