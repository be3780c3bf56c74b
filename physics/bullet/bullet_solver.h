#pragma once

#include <memory>

#include "physics/solver.h"

namespace odori {

// The defaults are MMD's. Joints and springs get stiffer with the rate and with the iterations.
struct BulletSettings {
  glm::vec3 gravity{0, -98, 0};  // Units a second squared: the 9.8 that MMD shows, times 10.
  int steps_per_second = 60;
  int iterations = 10;
  bool floor = true;
};

bool has_simulated_bodies(const Model& model);

// Simulates the model's rigid bodies and joints. `model` must outlive the solver.
std::unique_ptr<Solver> make_bullet_solver(const Model& model, const BulletSettings& settings = {});

}  // namespace odori
