#pragma once

#include <memory>

#include "physics/settings/swing_settings.h"
#include "physics/solver.h"

namespace odori {

// Simulates the model's rigid bodies and joints. Those on `untouchable` bones pass through all others.
// `model` must outlive the solver.
std::unique_ptr<Solver> make_bullet_solver(const Model& model, const BulletSettings& settings = {},
                                           const Wind& wind = {},
                                           std::span<const BoneIndex> untouchable = {});

}  // namespace odori
