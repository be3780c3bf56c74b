#pragma once

#include "player/animation/humanoid.h"
#include "player/animation/prepared_model.h"

namespace odori {

// The underside of a shoe, relative to its ankle at rest.
struct Sole {
  // How far it is under the floor once its foot goal is turned and its toe goal shifted. 0 with no points.
  float depth(const glm::quat& rotation, const glm::vec3& toe_shift) const;

  std::vector<glm::vec3> points;  // Those that are lowest as the foot tilts.
  glm::vec3 toe{0};
  float ankle_height = 0;
};

// What a motion takes for granted about a body. The defaults are the standard body: round figures near those
// of the models that most dances are made on.
struct Proportions {
  float leg = 10;  // Thigh and shin.
  float ankle_height = 1.4f;
  float foot_length = 2;  // Along the floor, from the ankle to the toes.
  float face_height = 18;
  float arm_droop = 35 * kDegree;  // Below level.
  float forearm_droop = 35 * kDegree;
  // To the point between the hip joints.
  glm::vec3 hips_from_centre{0, 3.3f, 0};
  glm::vec3 hips_from_lower_body{0, -1.7f, 0.3f};
  std::array<Sole, 2> soles;  // By side.
};

// What the model has no bones for is as on a standard body with its legs.
Proportions measure_proportions(const PreparedModel& prepared, const Humanoid& body);

}  // namespace odori
