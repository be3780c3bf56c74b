// Putting a leg through test poses.
#pragma once

#include "player/animation/pose.h"
#include "player/doctor/rig_under_test.h"

namespace odori {

// The side must have a leg and a foot goal.
TestPose kick_with(const RigUnderTest& rig, const BodySide& side);

// Lengths are shares of the leg's.
struct LegTrial {
  size_t pose = 0;
  float miss = 0;              // From the ankle to where its goal asks for it.
  float backward_degrees = 0;  // How far the knee is bent the wrong way.
  float sideways_degrees = 0;
  glm::vec3 knee{0};  // Its movement from rest, mirrored for the right leg.

  // Over 1 it is visibly wrong, and over kPlainlyWrong nobody could overlook it.
  float badness() const;
  // "the ankle misses its goal by 12% of the leg's length".
  std::string symptom() const;
};

inline constexpr float kPlainlyWrong = 2.5f;

// The worst of all the trials. Of several that are far out, that is the earliest, as it is the most ordinary.
struct LegVerdict : LegTrial {
  int plainly_wrong = 0;

  // CCD stalls when hip, knee, ankle and goal are in one line, so even a leg that dances well may fail a pose
  // or two.
  bool is_grave() const { return plainly_wrong >= 4; }
};

class LegTrials {
 public:
  // The side must have a leg, and `chain` its foot goal.
  LegTrials(const RigUnderTest& rig, const BodySide& side, int32_t chain);

  // A squat, a kick, a side step, tiptoe, then a sweep of the space within reach. The two legs have the same
  // list, mirrored.
  const std::vector<TestPose>& poses() const { return poses_; }

  // With these settings in place of the chain's own. One for each pose.
  std::vector<LegTrial> run(const ChainSettings& settings) const;
  LegVerdict worst(const ChainSettings& settings) const;

 private:
  LegTrial judge(const Pose& pose) const;
  void add_pose(std::string name, float sink, const Transform& foot);
  void add_sweep();

  const RigUnderTest& rig_;
  const BodySide& side_;
  int32_t chain_;
  float length_;
  glm::vec3 mirror_;
  std::vector<TestPose> poses_;
};

}  // namespace odori
