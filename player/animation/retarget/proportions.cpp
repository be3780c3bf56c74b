#include "player/animation/retarget/proportions.h"

#include <algorithm>
#include <cmath>

namespace odori {
namespace {

float droop_of(const glm::vec3& limb) { return rounded::atan2(-limb.y, std::abs(limb.x)); }

glm::vec3 lowest_along(const glm::vec3& up, std::span<const glm::vec3> points) {
  return std::ranges::min(points, {}, [&](const glm::vec3& point) { return glm::dot(point, up); });
}

void measure_legs(const Model& model, const Humanoid& body, const BodySide& side, Proportions& sizes) {
  const float scale = leg_length(model, side) / sizes.leg;
  const glm::vec3 hips = model.bones[side.thigh].position * glm::vec3(0, 1, 1);
  const auto hips_from = [&](BoneIndex bone, const glm::vec3& usual) {
    return is_above(model, bone, side.thigh) ? hips - model.bones[bone].position : scale * usual;
  };
  sizes.leg *= scale;
  sizes.face_height *= scale;
  sizes.ankle_height = model.bones[side.ankle].position.y;
  sizes.foot_length = -toe_offset(model, side).z;
  sizes.hips_from_centre = hips_from(body.bone(HumanBone::kCentre), sizes.hips_from_centre);
  sizes.hips_from_lower_body = hips_from(body.bone(HumanBone::kLowerBody), sizes.hips_from_lower_body);
}

Sole measure_sole(const PreparedModel& prepared, const BodySide& side) {
  if (!side.has_leg()) return {};
  const Model& model = prepared.model();
  const glm::vec3 ankle = model.bones[side.ankle].position;
  std::vector<bool> is_in_foot(model.bones.size());
  for (const BoneStep step : steps_affected_by(prepared.skeleton, {&side.ankle, 1}))
    is_in_foot[step.bone] = true;
  std::vector<glm::vec3> shoe;
  for (const Vertex& vertex : model.vertices) {
    if (is_in_foot[heaviest_bone(vertex)]) shoe.push_back(vertex.position - ankle);
  }
  Sole sole{.toe = toe_offset(model, side), .ankle_height = ankle.y};
  for (int pitch = -90; pitch <= 90 && !shoe.empty(); pitch += 15) {
    for (const int roll : {-40, -15, 0, 15, 40}) {
      const glm::vec3 lowest =
          lowest_along(rotation_from_yxz(glm::vec3(pitch, 0, roll) * kDegree) * kAxisY, shoe);
      if (std::ranges::count(sole.points, lowest) == 0) sole.points.push_back(lowest);
    }
  }
  return sole;
}

}  // namespace

float Sole::depth(const glm::quat& rotation, const glm::vec3& toe_shift) const {
  if (points.empty()) return 0;
  // The toe chain only points the foot, so the goal's roll is lost.
  const glm::vec3 up = glm::conjugate(rotation_between(toe, rotation * (toe + toe_shift))) * kAxisY;
  return -ankle_height - glm::dot(up, lowest_along(up, points));
}

Proportions measure_proportions(const PreparedModel& prepared, const Humanoid& body) {
  const Model& model = prepared.model();
  const auto rest = [&](BoneIndex bone) { return model.bones[bone].position; };
  Proportions sizes;
  const auto* leg = std::ranges::find_if(
      body.sides, [&](const BodySide& side) { return side.has_leg() && leg_length(model, side) > 1e-3f; });
  if (leg != body.sides.end()) measure_legs(model, body, *leg, sizes);
  if (const auto* arm = std::ranges::find_if(body.sides, &BodySide::has_arm); arm != body.sides.end()) {
    sizes.arm_droop = droop_of(rest(arm->elbow) - rest(arm->arm));
    sizes.forearm_droop = droop_of(rest(arm->wrist) - rest(arm->elbow));
  }
  if (body.bone(HumanBone::kEye, Side::kLeft) != kNone) {
    sizes.face_height = rest(body.bone(HumanBone::kEye, Side::kLeft)).y;
  } else if (body.bone(HumanBone::kHead) != kNone) {
    // The eyes are about a third of the way up the skull.
    const Box& skull = prepared.bone_boxes[body.bone(HumanBone::kHead)];
    sizes.face_height = rest(body.bone(HumanBone::kHead)).y + (skull.empty() ? 0 : skull.size().y / 3);
  }
  sizes.face_height = std::max(sizes.face_height, 0.1f * sizes.leg);
  std::ranges::transform(body.sides, sizes.soles.begin(),
                         [&](const BodySide& side) { return measure_sole(prepared, side); });
  return sizes;
}

}  // namespace odori
