// How a whole scene is played: its solvers, and what is compared.
#pragma once

#include <array>

#include "player/animation/camera/view_keys.h"
#include "player/project/performance.h"

namespace odori {

// One side of a comparison.
struct Contender {
  Physics physics = Physics::kAuto;
  bool uses_earlier_settings = false;  // Role::earlier_jiggle, for before and after.

  bool operator==(const Contender&) const = default;
};

struct SceneSettings {
  Physics physics = Physics::kAuto;
  bool compares = false;  // Whether the whole cast is there twice, once for each of `sides`.
  std::array<Contender, 2> sides{{{Physics::kBullet}, {Physics::kVerlet}}};
  IkMode ik;
  Cuts cuts = Cuts::kDetect;

  bool operator==(const SceneSettings&) const = default;
};

// The solver that a role has while nothing is being compared.
inline Physics physics_of(const Role& role, const SceneSettings& settings) {
  return role.physics.value_or(settings.physics);
}

}  // namespace odori
