#include "physics/verlet/skirt_roll.h"

#include <algorithm>

namespace odori {
namespace {

glm::vec3 half_of(const Segment& segment) { return (segment.tail - segment.head) / 2.0f; }

}  // namespace

SkirtRoll::SkirtRoll(const SwingRig& rig) : strips_(rig.chains.segments.size()) {
  const Chains& chains = rig.chains;
  const auto introduce = [&](SegmentIndex strip, SegmentIndex neighbour) {
    const Segment& own = chains.segments[strip];
    const Segment& other = chains.segments[neighbour];
    strips_[strip].neighbours.push_back(
        {neighbour, half_of(other), other.head + half_of(other) - own.head - half_of(own)});
  };
  for (const RingLink& link : rig.settings.links) {
    introduce(chains.segment_of[link.a], chains.segment_of[link.b]);
    introduce(chains.segment_of[link.b], chains.segment_of[link.a]);
  }
  for (SegmentIndex index = 0; index < count_of(chains.segments); ++index) {
    if (rig.kinds[index] == PartKind::kHair || is_in_arm(rig.model, chains.segments[index].anchor)) continue;
    const glm::vec3 middle = half_of(chains.segments[index]);
    strips_[index] = {index, middle, glm::normalize(middle), std::move(strips_[index].neighbours)};
  }
  std::erase_if(strips_,
                [](const Strip& strip) { return strip.segment == kNone || strip.neighbours.empty(); });
}

void SkirtRoll::apply(std::span<Transform> model_from_bone) const {
  for (const auto& [index, middle, axis, neighbours] : strips_) {
    Transform& bone = model_from_bone[index];

    // The cosine and the sine of the roll that points the bone at its neighbours as it pointed at rest.
    glm::vec2 roll(0);
    for (const auto& [other, other_middle, rest] : neighbours) {
      const glm::vec3 now =
          glm::conjugate(bone.rotation) * (model_from_bone[other] * other_middle - bone * middle);
      roll += glm::vec2(glm::dot(rest, now) - glm::dot(rest, axis) * glm::dot(now, axis),
                        glm::dot(glm::cross(rest, now), axis)) /
              (glm::dot(rest, rest) + 1e-12f);
    }
    // Neighbours that have folded onto the bone, or past it, say little about its roll.
    constexpr float kDoubt = 0.1f;
    bone.rotation *=
        glm::normalize(glm::quat(glm::length(roll) + std::max(roll.x, 0.0f) + kDoubt, axis * roll.y));
  }
}

}  // namespace odori
