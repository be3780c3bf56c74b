// How a whole scene is played: its solvers, and what is compared.
#pragma once

#include <array>

#include "base/setting.h"
#include "player/animation/camera/view_keys.h"
#include "player/project/model_entry.h"

namespace odori {

struct IkMode {
  bool on = true;  // False overrides every switch.
  IkSolver solver = IkSolver::kCcd;

  bool operator==(const IkMode&) const = default;
};

inline constexpr Setting kSolveIkSetting{
    &IkMode::on, Toggle{},       "ik",
    "ik",        N_("Solve IK"), N_("Switch this off if a motion-captured dance leaves the feet behind")};
inline constexpr std::tuple kIkModeSettings{
    kSolveIkSetting, Setting{&IkMode::solver, OneOf{kIkSolverWords, kIkSolverTitles}, "ikSolver", "ik-solver",
                             N_("IK solver"), N_("MMD uses CCD")}};

// One side of a comparison.
struct CompareSide {
  Physics physics = Physics::kAuto;
  bool uses_earlier_settings = false;  // ModelEntry::earlier_swing_settings, and no reshaping.

  bool operator==(const CompareSide&) const = default;
};

struct SceneSettings {
  Physics physics = Physics::kAuto;
  bool compares = false;  // Whether the whole project is there twice, once for each of `sides`.
  std::array<CompareSide, 2> sides{{{Physics::kBullet}, {Physics::kVerlet}}};
  IkMode ik;
  Cuts cuts = Cuts::kDetect;

  bool operator==(const SceneSettings&) const = default;
};

// The solver that a model entry has while nothing is being compared.
inline Physics physics_of(const ModelEntry& entry, const SceneSettings& settings) {
  return entry.physics.value_or(settings.physics);
}

}  // namespace odori
