// When each foot stands on the floor.
#pragma once

#include "formats/model/motion.h"
#include "player/animation/feet/meant_feet.h"

namespace odori {

// The user's word against what was found.
struct ContactEdit {
  size_t side = 0;
  FrameRange frames;
  bool is_planted = true;

  bool operator==(const ContactEdit&) const = default;
};

// In order, and apart from one another. The foot holds still from the first frame of each to its last.
using Contacts = std::vector<FrameRange>;

Contacts find_contacts(std::span<const MeantFoot> foot);

void edit_contacts(const ContactEdit& edit, uint32_t last_frame, Contacts& contacts);

bool is_in_contact(const Contacts& contacts, Frame at);

// As FootPlace::along(): the point that moves least, about which the foot pivots. The middle, if it
// hardly turns.
float pivot_between(const FootPlace& from, const FootPlace& to);

}  // namespace odori
