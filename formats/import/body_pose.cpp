#include "formats/import/body_pose.h"

#include <algorithm>

namespace odori {

BodyAxes body_axes(const HumanoidMap& body, std::span<const glm::vec3> places) {
  using enum HumanBone;
  const auto middle = [&](HumanBone bone) {
    return (places[body.bone(bone, Side::kLeft)] + places[body.bone(bone, Side::kRight)]) / 2.0f;
  };
  const auto leftwards = [&](HumanBone bone) {
    return direction_of(places[body.bone(bone, Side::kLeft)] - middle(bone));
  };
  return {direction_of(places[body.bone(kHead)] - middle(kAnkle)),
          direction_of(leftwards(kThigh) + leftwards(kArm))};
}

glm::quat turn_upright(const BodyAxes& axes) {
  const glm::vec3 up = nearest_axis(axes.up);
  return glm::conjugate(rotation_from_axes(nearest_axis(across(up, axes.left)), up));
}

bool is_rest_pose(const HumanoidMap& body, std::span<const glm::vec3> places) {
  using enum HumanBone;
  const BodyAxes axes = body_axes(body, places);
  const glm::quat upright = turn_upright(axes);
  if ((upright * axes.up).y < 0.95f || (upright * axes.left).x < 0.98f) return false;
  // Where every bone lies along X, the legs may pass for standing, but the trunk then hangs beside them.
  const glm::vec3 trunk = places[body.bone(kHead)] - places[body.bone(kThigh, Side::kLeft)];
  if ((upright * trunk).y <= 0) return false;
  constexpr auto kLimbBones = std::to_array<std::array<HumanBone, 2>>(
      {{kArm, kElbow}, {kElbow, kWrist}, {kThigh, kKnee}, {kKnee, kAnkle}});
  return std::ranges::all_of(kLimbBones, [&](const std::array<HumanBone, 2>& ends) {
    const auto direction = [&](Side side) {
      return upright * direction_of(places[body.bone(ends[1], side)] - places[body.bone(ends[0], side)]);
    };
    const glm::vec3 left = direction(Side::kLeft);
    const bool is_plausible = ends[0] >= kThigh ? left.y < -0.85f : left.x > -0.2f && left.y < 0.5f;
    return is_plausible && glm::dot(left, direction(Side::kRight) * glm::vec3(-1, 1, 1)) > 0.97f;
  });
}

Placings upright_rest_pose(const ImportedFile& file, const HumanoidMap& body) {
  const auto mirrored = [](Placings pose) {
    transform_all(mirror_into_mmd(), pose);
    return pose;
  };
  Placings pose = mirrored(stored_pose(file.nodes));
  if (file.humanoid) {
    if (file.faces_backwards) transform_all(matrix_of({}, {-1, 1, -1}), pose);
    return pose;
  }
  if (Placings bound = mirrored(bind_pose(file.nodes)); is_rest_pose(body, origins_of(bound)))
    pose = std::move(bound);
  transform_all(matrix_of({turn_upright(body_axes(body, origins_of(pose)))}), pose);
  return pose;
}

}  // namespace odori
