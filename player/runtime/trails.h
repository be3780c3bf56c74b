#pragma once

#include "player/runtime/actor.h"

namespace odori {

// Where the tips that an actor's adjustments name have been in the last second.
class Trails {
 public:
  static constexpr int kFrames = 30;

  // Comes before posing the actor at `at`, and poses it at any earlier frames that are missing.
  void replay_to(Frame at, Actor& actor);

  // Comes after Actor::show(). Earlier frames come from the cache, or else are those that were shown.
  void follow(Frame at, const Actor& actor);

  // As FrameView::trails has them.
  void append_to(Frame at, const Actor& actor, std::vector<glm::vec4>& points) const;

 private:
  struct Tip {
    BoneIndex bone;
    glm::vec3 offset;
  };

  static glm::vec3 place_of(const Tip& tip, const Pose& pose);
  void choose_tips(const BoundModel& bound_model);
  void note(int64_t frame, const Pose& pose);
  bool has(int64_t frame) const { return frame >= 0 && frames_[frame % kFrames] == frame; }

  std::vector<Tip> tips_;
  Placement placement_;
  std::vector<int64_t> frames_;    // A ring: which frame each row of `places_` is of.
  std::vector<glm::vec3> places_;  // A place for each tip in each row.
  std::optional<Pose> earlier_;
};

// The last bone of each of the part's chains.
std::vector<BoneIndex> tips_of_part(const ModelEntry& entry, PartIndex part);

}  // namespace odori
