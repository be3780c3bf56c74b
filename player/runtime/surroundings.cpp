#include "player/runtime/surroundings.h"

#include <algorithm>
#include <limits>

#include "physics/teleport.h"
#include "player/animation/skinning.h"
#include "player/project/linking.h"

namespace odori {

namespace {

// In the model's units.
constexpr float kNear = 4;             // The length of a last bone, its thickness, and a step's travel.
constexpr float kFastestApproach = 1;  // In a step.

constexpr float kLongestAbsence = kStepsPerSecond / 4.0f;  // A dance may jump to another place.

bool is_obstacle(const RigidBody& body) {
  return body.mode == BodyMode::kFollowsBone && body.mask != 0 && body.size.x > 0;
}

// From the point to the body's bounding box. The point is relative to the body.
float distance_to(const RigidBody& body, float scale, const glm::vec3& point) {
  const glm::vec3 half_size =
      body.shape == ShapeKind::kBox ? body.size : body.size.x + kAxisY * body.size.y / 2.0f;
  return glm::length(glm::max(glm::abs(point) - half_size * scale, 0.0f));
}

}  // namespace

bool has_obstacles(const Model& model) { return std::ranges::any_of(model.bodies, is_obstacle); }

Transform place_of(const RigidBody& body, const PreparedModel& prepared, const Pose& pose) {
  const BoneIndex bone = body.bone == kNone ? prepared.hips : body.bone;
  if (bone == kNone) return rest_transform(body);
  return skin_transform(pose.model_from_bone[bone], prepared.model().bones[bone].position) *
         rest_transform(body);
}

std::span<const Obstacle> Surroundings::look(const BoundModel& bound_model, Frame at, float scale,
                                             std::span<const Transform> swung) {
  const float unit = bound_model.skin->unit;
  neighbours_.resize(bound_model.neighbours.size());
  obstacles_.clear();
  int32_t next_id = 0;
  for (size_t index = 0; index < neighbours_.size(); ++index) {
    const BoundModel& other = *bound_model.neighbours[index];
    const Model& model = other.prepared->model();
    const int32_t first_id = std::exchange(next_id, next_id + count_of(model.bodies));
    Neighbour& neighbour = neighbours_[index];
    if (neighbour.steps_away-- > 0) {
      neighbour.places.clear();
      continue;
    }

    const Pose& pose = unswung_pose(other, at, bound_model.parent_poses);
    const float size = pose.scale / scale;
    const bool was_posed = neighbour.places.size() == model.bodies.size();
    neighbour.places.resize(model.bodies.size());
    float nearest = std::numeric_limits<float>::max();
    for (BodyIndex slot = 0; slot < count_of(model.bodies); ++slot) {
      const RigidBody& body = model.bodies[slot];
      if (!is_obstacle(body)) continue;
      Transform place = place_of(body, *other.prepared, pose);
      place.translation *= size;
      const Transform before = std::exchange(neighbour.places[slot], place);
      const Transform body_from_model = inverse(place);
      float gap = std::numeric_limits<float>::max();
      for (const Transform& bone : swung)
        gap = std::min(gap, distance_to(body, size, body_from_model * bone.translation));
      nearest = std::min(nearest, gap);
      if (gap < kNear * unit && obstacles_.size() < kMostObstacles)
        obstacles_.push_back(
            {first_id + slot, &body, size, was_posed && !is_teleport(before, place) ? before : place, place});
    }
    neighbour.steps_away =
        static_cast<int>(std::clamp((nearest / unit - kNear) / kFastestApproach, 0.0f, kLongestAbsence));
  }
  return obstacles_;
}

}  // namespace odori
