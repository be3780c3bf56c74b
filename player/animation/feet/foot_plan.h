// Foot locking for a whole dance at once, after Kovar, Schreiner and Gleicher, "Footskate cleanup for motion
// capture editing", 2002. Each correction is spread over the frames before it as well as after, and the
// result is a function of the frame alone.
#pragma once

#include "player/animation/feet/contacts.h"

namespace odori {

struct FootPlan {
  LegCorrection at(Frame frame) const;

  Legs legs;
  std::array<Contacts, 2> contacts;
  std::vector<LegCorrection> corrections;        // By frame.
  std::array<std::vector<FootPlace>, 2> before;  // By leg, then by frame.
  std::array<std::vector<FootPlace>, 2> after;
  // How far the point that a foot stands on moves along the floor, over all contacts.
  float slide_before = 0;
  float slide_after = 0;
};

// `gait` has at least one frame.
FootPlan plan_feet(const Skeleton& skeleton, const Legs& legs, const Gait& gait,
                   std::span<const ContactEdit> edits);

}  // namespace odori
