// A dance that was made for a slimmer body puts this one's hands inside its chest or its head.
#pragma once

#include "base/job.h"
#include "player/analysis/hands/body_hull.h"
#include "player/animation/humanoid.h"
#include "player/project/bound_model.h"

namespace odori {

struct HandClash {
  size_t side = 0;  // 0 is the left hand.
  FrameRange frames;
  int64_t worst_frame = 0;
  float depth = 0;  // There, in the model's units.
  bool is_in_head = false;

  bool operator==(const HandClash&) const = default;
};

// Finds clashes, and the fixes that clear them. It poses its own copy of the model, without physics.
class HandStudy {
 public:
  explicit HandStudy(BoundModel bound_model);

  // In order of their first frames.
  std::vector<HandClash> find_clashes(FrameRange frames, Progress& progress);

  // They turn the arm and the elbow, as the arm's IK would to move the hand out. The hand keeps its own
  // direction.
  std::vector<PoseFix> clear(const HandClash& clash);

 private:
  struct Hand {
    BodySide arm;
    std::vector<BoneIndex> joints;
    PreparedChain chain;
  };

  struct Depth {
    glm::vec3 way_out{0};
    bool is_in_head = false;
  };

  void pose_at(int64_t frame);
  Depth depth_of(const Hand& hand) const;
  // Returns the frame, and sets the depth.
  int64_t find_worst(const Hand& hand, FrameRange frames, float& depth);
  void push_out(const Hand& hand, int64_t frame, PoseFix& fix);

  BoundModel bound_model_;
  Pose pose_;
  std::vector<BodyHull> hulls_;  // The trunk's and the head's.
  std::vector<Hand> hands_;
};

}  // namespace odori
