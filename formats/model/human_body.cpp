#include "formats/model/human_body.h"

#include <algorithm>

namespace odori {
namespace {

std::optional<BodyPart> part_above(BodyPart part) {
  using enum HumanBone;
  switch (part.bone) {
    case kLowerBody: return std::nullopt;
    case kSpine:
    case kThigh: return kHipsPart;
    case kEye: return BodyPart{kHead};
    case kShoulder: return BodyPart{kUpperChest};
    case kElbow: return BodyPart{kArm, part.side};
    case kWrist: return BodyPart{kElbow, part.side};
    case kDeformToe: return BodyPart{kAnkle, part.side};
    case kThumb1:
    case kIndex1:
    case kMiddle1:
    case kRing1:
    case kLittle1: return BodyPart{kWrist, part.side};
    default: return BodyPart{static_cast<HumanBone>(static_cast<int>(part.bone) - 1), part.side};
  }
}

// The joint at which a bone of an arm or a leg ends, and the way that the bone points in a T-pose.
std::optional<std::pair<BodyPart, glm::vec3>> end_of_limb_bone(BodyPart part) {
  using enum HumanBone;
  switch (part.bone) {
    case kArm: return {{{kElbow, part.side}, outwards_on(part.side)}};
    case kElbow: return {{{kWrist, part.side}, outwards_on(part.side)}};
    case kThigh: return {{{kKnee, part.side}, -kAxisY}};
    case kKnee: return {{{kAnkle, part.side}, -kAxisY}};
    default: return std::nullopt;
  }
}

}  // namespace

std::span<const BodyPart> humanoid_parts() {
  using enum HumanBone;
  static const std::vector<BodyPart> parts = [] {
    std::vector<BodyPart> all{kHipsPart, {kSpine}, {kChest}, {kUpperChest}, {kNeck}, {kHead}};
    for (const Side side : kBothSides) {
      for (const HumanBone bone : {kEye, kShoulder, kArm, kElbow, kWrist, kThigh, kKnee, kAnkle, kDeformToe})
        all.push_back({bone, side});
    }
    for (const Side side : kBothSides) {
      for (auto bone = static_cast<size_t>(kThumb1); bone < kHumanBoneCount; ++bone)
        all.push_back({static_cast<HumanBone>(bone), side});
    }
    return all;
  }();
  return parts;
}

std::optional<BodyPart> parent_part(const HumanoidMap& map, BodyPart part) {
  std::optional<BodyPart> parent = part_above(part);
  while (parent && map[*parent] == kNone) parent = part_above(*parent);
  return parent;
}

bool is_essential(BodyPart part) {
  using enum HumanBone;
  constexpr std::array kEssential{kLowerBody, kSpine, kHead, kArm, kElbow, kWrist, kThigh, kKnee, kAnkle};
  return std::ranges::count(kEssential, part.bone) > 0;
}

bool is_complete(const HumanoidMap& map) {
  return std::ranges::none_of(humanoid_parts(),
                              [&](BodyPart part) { return is_essential(part) && map[part] == kNone; });
}

ByBodyPart<glm::quat> turns_to_t_pose(const HumanoidMap& map, std::span<const glm::vec3> places) {
  // A body stands on flat feet, unless its legs are so far apart that it cannot be standing.
  constexpr float kWidestStance = 15 * kDegree;
  ByBodyPart<glm::quat> turns(kNoRotation);
  for (const BodyPart part : humanoid_parts()) {
    glm::quat& turn = turns[part];
    if (const auto above = part_above(part)) turn = turns[*above];
    const auto end = end_of_limb_bone(part);
    if (end && map[part] != kNone && map[end->first] != kNone)
      turn = rotation_between(turn * (places[map[end->first]] - places[map[part]]), end->second) * turn;
    if (part.bone == HumanBone::kAnkle) {
      const float splay = radians_about(kAxisZ, kAxisY, turn * kAxisY);
      turn = std::abs(splay) > kWidestStance ? rotation_about(kAxisZ, splay) : kNoRotation;
    }
  }
  return turns;
}

}  // namespace odori
