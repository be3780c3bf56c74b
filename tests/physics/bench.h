#pragma once

#include <functional>

#include "physics/solver.h"
#include "tests/support/models.h"

namespace odori::test {

// Holds a model at rest, with every bone displaced by `root`, and steps a solver on it.
class Bench {
 public:
  using MakeSolver = std::function<std::unique_ptr<Solver>(const Model&)>;

  Bench(Model description, const MakeSolver& make) : model_(std::move(description)), solver_(make(model_)) {
    physics_weights.resize(model_.bones.size(), 1);
    reset();
  }

  void reset() { solver_->reset(input()); }
  void step(int count = 1) {
    for (; count > 0; --count) {
      seconds_ += double{kStepSeconds};
      solver_->step(input());
    }
  }

  // Returns whether the new solver could take over.
  bool replace_solver(const MakeSolver& make) {
    const std::unique_ptr<Solver> before = std::exchange(solver_, make(model_));
    return solver_->continue_from(*before, input());
  }

  std::vector<Transform> bones() const {
    std::vector<Transform> bones(solver_->bones().size());
    solver_->read_bones(bones);
    return bones;
  }

  Transform last_bone() const { return bones().back(); }

  glm::vec3 last_body() const {
    std::vector<Transform> bodies(model_.bodies.size());
    solver_->read_bodies(bodies);
    return bodies.back().translation;
  }

  const Solver& solver() const { return *solver_; }

  Transform root;
  float scale = 1;
  std::vector<float> physics_weights;
  std::vector<Impulse> impulses;

 private:
  SolverInput input() {
    bones_.clear();
    for (const Bone& bone : model_.bones) bones_.push_back(root * Transform{.translation = bone.position});
    return {bones_, physics_weights, impulses, 0, seconds_, scale};
  }

  Model model_;
  std::unique_ptr<Solver> solver_;
  std::vector<Transform> bones_;
  double seconds_ = 0;
};

// Anchored at (0, 10, 0).
inline Model chain_model(int links, glm::vec3 direction = -kAxisY) {
  Model model;
  add_chain(model, add_bone(model, "根", {0, 10, 0}), links, direction);
  return model;
}

}  // namespace odori::test
