#pragma once

#include <bitset>
#include <optional>

#include "player/doctor/finding.h"
#include "player/editor/editor.h"

namespace odori {

// Things that the window offers to do for the user, the most pressing first.
enum class Offer : uint8_t {
  kLeaveTestPose,
  kFollowMotion,
  kPlayBuiltInDance,
  kLineUp,
  kSwitchIkOff,
  kFit,
  kAutoCamera
};
inline constexpr size_t kOfferCount = static_cast<size_t>(Offer::kAutoCamera) + 1;

// The first two tell why the model does not dance, so they stay for as long as they are true.
constexpr bool can_decline(Offer offer) { return offer > Offer::kFollowMotion; }

// The first that applies to the selected model, of which there must be one, and that has not been declined.
std::optional<Offer> next_offer(const Editor& editor, const Findings& findings,
                                std::bitset<kOfferCount> declined);

// The offer that cures a finding, if there is one.
std::optional<Offer> cure_of(Fault fault);

// Immediate. It does nothing if there is no model.
void accept_offer(Offer offer, Editor& editor, MotionPointer (*built_in_dance)());

}  // namespace odori
