// The body that VRM, game engines and motion capture have in common, in terms of MMD's bones. Its hips are
// the lower body, from which the spine hangs, and its toes are 足先EX.
#pragma once

#include <optional>
#include <span>

#include "formats/model/model.h"

namespace odori {

inline constexpr std::array kBothSides{Side::kLeft, Side::kRight};
inline constexpr BodyPart kHipsPart{HumanBone::kLowerBody};

// The way to that side, in model space.
inline glm::vec3 outwards_on(Side side) { return side == Side::kRight ? -kAxisX : kAxisX; }

// Each comes after its parent.
std::span<const BodyPart> humanoid_parts();

// The nearest part above it that the map has.
std::optional<BodyPart> parent_part(const HumanoidMap& map, BodyPart part);

// Whether a map needs this part to be of use: the hips, the spine, the head, and three joints of each limb.
bool is_essential(BodyPart part);
bool is_complete(const HumanoidMap& map);

// For each part of a body that stands upright and faces forwards, the turn in model space that takes it to a
// T-pose: arms level, and legs straight down. `places` are by bone.
ByBodyPart<glm::quat> turns_to_t_pose(const HumanoidMap& map, std::span<const glm::vec3> places);

}  // namespace odori
