#pragma once

#include <vector>

#include "physics/solver.h"
#include "player/project/bound_model.h"

namespace odori {

// Whether other models' hair and cloth can bump into this one.
bool has_obstacles(const Model& model);

// Where the pose has a body that follows its bone.
Transform place_of(const RigidBody& body, const PreparedModel& prepared, const Pose& pose);

// Finds the colliders of a model's neighbours that are near enough to meet what swings on it. Neighbours are
// posed without their own swing, which is a pure function of the frame, so each model can still be simulated
// by itself.
class Surroundings {
 public:
  // Comes before each run.
  void forget() { neighbours_.clear(); }

  // Once a step. `swung` are the bones that swing, as the last step left them. The result holds until the
  // next call.
  std::span<const Obstacle> look(const BoundModel& bound_model, Frame at, float scale,
                                 std::span<const Transform> swung);

 private:
  struct Neighbour {
    int steps_away = 0;             // It cannot come near in this many, and so need not be posed.
    std::vector<Transform> places;  // By body, a step ago. Empty if it was not posed then.
  };

  std::vector<Neighbour> neighbours_;
  std::vector<Obstacle> obstacles_;
};

}  // namespace odori
