#include "physics/verlet/skirt_roll.h"

#include <algorithm>

namespace odori {
namespace {

glm::vec3 half_of(const Segment& segment) { return (segment.tail - segment.head) / 2.0f; }

}  // namespace

SkirtRoll::SkirtRoll(const Chains& chains, const SwingSettings& swing_settings)
    : chains_(chains), strips_(chains.segments.size()) {
  for (const RingLink& link : swing_settings.links) {
    strips_[chains.segment_of[link.a]].neighbours.push_back(chains.segment_of[link.b]);
    strips_[chains.segment_of[link.b]].neighbours.push_back(chains.segment_of[link.a]);
  }
  for (const SwingBone& bone : swing_settings.bones) {
    const SegmentIndex index = chains.segment_of[bone.bone];
    if (swing_settings.parts[bone.part].kind == PartKind::kSkirt) strips_[index].segment = index;
  }
  std::erase_if(strips_,
                [](const Strip& strip) { return strip.segment == kNone || strip.neighbours.empty(); });
}

void SkirtRoll::apply(std::span<Transform> model_from_bone) const {
  for (const auto& [index, neighbours] : strips_) {
    const Segment& own = chains_.segments[index];
    const glm::vec3 axis = glm::normalize(half_of(own));
    Transform& bone = model_from_bone[index];

    // The cosine and the sine of the roll that points the bone at its neighbours as it pointed at rest.
    glm::vec2 roll(0);
    for (const SegmentIndex neighbour : neighbours) {
      const Segment& other = chains_.segments[neighbour];
      const glm::vec3 rest = other.head + half_of(other) - own.head - half_of(own);
      const glm::vec3 now =
          glm::conjugate(bone.rotation) * (model_from_bone[neighbour] * half_of(other) - bone * half_of(own));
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
