// Plays a motion that was made for one body on another.
#pragma once

#include "player/animation/retarget/proportions.h"
#include "player/animation/retarget/stand_ins.h"

namespace odori {

// A bone and those above it, each with its place at rest.
using Lineage = std::vector<std::pair<BoneIndex, glm::vec3>>;

struct Fit {
  // Turns a bone's key into another's: before * key * after.
  struct Turn {
    BoneIndex bone = kNone;
    glm::quat before = kNoRotation;
    glm::quat after = kNoRotation;
  };

  struct Reach {
    Lineage hip;
    Lineage goal;
    float leg = 0;
  };

  float travel_scale() const { return target.leg / source.leg; }

  Proportions source;
  Proportions target;
  Humanoid body;
  std::vector<StandIn> stand_ins;     // Those that move.
  std::vector<BoneIndex> travellers;  // The bones that carry the hips or a foot goal.
  std::vector<BoneIndex> trunk;       // From the centre to just above the lower body.
  std::vector<Turn> arm_turns;
  std::vector<Reach> reaches;
};

// `stand_ins` have their keys as the motion has them.
Fit make_fit(const PreparedModel& prepared, const Humanoid& body, const Proportions& source,
             std::vector<StandIn> stand_ins);

// To a pose that has just been sampled.
void apply_fit(const Fit& fit, Frame at, Pose& pose);

// A camera that sees the face as the given one saw it on the source body. `travel` is how far the fitted hips
// are from their rest.
Camera fit_camera(const Fit& fit, Camera camera, const glm::vec3& travel);

}  // namespace odori
