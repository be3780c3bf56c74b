#include "player/animation/feet/contacts.h"

#include <algorithm>

namespace odori {
namespace {

// In leg lengths, and those a frame. A contact needs a frame within the first of each pair, and lasts while
// it is within the second.
struct Thresholds {
  float still;
  float moving;
  float low = 0.03f;
  float high = 0.05f;
};

constexpr Thresholds kUsual{0.004f, 0.008f};
constexpr Thresholds kStrict{0.0005f, 0.001f};
constexpr float kLongestSlip = 0.05f;  // A foot that goes further means to.
constexpr uint32_t kShortestContact = 2;

// From `frame` to the next.
glm::vec3 step_of_pivot(std::span<const MeantFoot> foot, uint32_t frame) {
  const float pivot = pivot_between(foot[frame].place, foot[frame + 1].place);
  return foot[frame + 1].place.along(pivot) - foot[frame].place.along(pivot);
}

Contacts still_periods(std::span<const MeantFoot> foot, FrameRange within, const Thresholds& limits) {
  Contacts periods;
  int64_t first = within.first;
  bool has_rested = false;
  for (int64_t frame = within.first; frame <= within.last; ++frame) {
    if (frame < within.last) {
      const float speed = glm::length(across(kAxisY, step_of_pivot(foot, frame)));
      const float height = std::max(foot[frame].height, foot[frame + 1].height);
      has_rested = has_rested || (speed < limits.still && height < limits.low);
      if (speed < limits.moving && height < limits.high) continue;
    }
    if (has_rested) periods.push_back({first, frame});
    first = frame + 1;
    has_rested = false;
  }
  return periods;
}

float furthest_slip(std::span<const MeantFoot> foot, FrameRange period) {
  glm::vec3 slip(0);
  float furthest = 0;
  for (int64_t frame = period.first; frame < period.last; ++frame) {
    slip += across(kAxisY, step_of_pivot(foot, frame));
    furthest = std::max(furthest, glm::length(slip));
  }
  return furthest;
}

// A foot that is coming down is slow along the floor before it touches it.
FrameRange without_landing(std::span<const MeantFoot> foot, FrameRange period) {
  const auto is_in_flight = [&](uint32_t frame, uint32_t nearer) {
    return foot[frame].height - std::max(foot[nearer].height, 0.0f) > kUsual.still;
  };
  while (period.first < period.last && is_in_flight(period.first, period.first + 1)) ++period.first;
  while (period.first < period.last && is_in_flight(period.last, period.last - 1)) --period.last;
  return period;
}

}  // namespace

float pivot_between(const FootPlace& from, const FootPlace& to) {
  constexpr float kHardlyTurning = 0.0003f * 0.0003f;
  const glm::vec3 heel = across(kAxisY, to.heel - from.heel);
  const glm::vec3 turning = across(kAxisY, to.toe - from.toe) - heel;
  return std::clamp(
      (kHardlyTurning / 2 - glm::dot(heel, turning)) / (kHardlyTurning + glm::dot(turning, turning)), 0.0f,
      1.0f);
}

Contacts find_contacts(std::span<const MeantFoot> foot) {
  Contacts contacts;
  for (const FrameRange period : still_periods(foot, {0, std::ssize(foot) - 1}, kUsual)) {
    const Contacts parts =
        furthest_slip(foot, period) > kLongestSlip ? still_periods(foot, period, kStrict) : Contacts{period};
    for (const FrameRange part : parts) {
      if (const FrameRange planted = without_landing(foot, part);
          planted.last - planted.first >= kShortestContact)
        contacts.push_back(planted);
    }
  }
  return contacts;
}

void edit_contacts(const ContactEdit& edit, uint32_t last_frame, Contacts& contacts) {
  FrameRange span{edit.frames.first, std::min<int64_t>(edit.frames.last, last_frame)};
  if (span.first > span.last) return;
  Contacts edited;
  for (const FrameRange contact : contacts) {
    if (contact.last < span.first || contact.first > span.last) {
      edited.push_back(contact);
    } else if (edit.is_planted) {
      span = {std::min(span.first, contact.first), std::max(span.last, contact.last)};
    } else {
      if (contact.first + 1 < span.first) edited.push_back({contact.first, span.first - 1});
      if (contact.last > span.last + 1) edited.push_back({span.last + 1, contact.last});
    }
  }
  if (edit.is_planted && span.first < span.last)
    edited.insert(std::ranges::lower_bound(edited, span.first, {}, &FrameRange::first), span);
  contacts = std::move(edited);
}

bool is_in_contact(const Contacts& contacts, Frame at) {
  const auto contact = std::ranges::lower_bound(
      contacts, at, {}, [](const FrameRange& period) -> Frame { return period.last; });
  return contact != contacts.end() && contact->first <= at;
}

}  // namespace odori
