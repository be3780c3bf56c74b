#include "player/editor/picking.h"

#include <algorithm>

#include "player/animation/camera/camera.h"

namespace odori {
namespace {

float largest_of(const glm::vec3& values) { return std::max({values.x, values.y, values.z}); }

// How far along the ray it enters, or begins within.
std::optional<float> entry_into(const Box& box, const glm::vec3& origin, const glm::vec3& way) {
  const glm::vec3 to_lower = (box.lower - origin) / (way + 1e-12f);
  const glm::vec3 to_upper = (box.upper - origin) / (way + 1e-12f);
  const float enters = std::max(largest_of(glm::min(to_lower, to_upper)), 0.0f);
  return !box.empty() && enters <= -largest_of(-glm::max(to_lower, to_upper)) ? std::optional(enters)
                                                                              : std::nullopt;
}

}  // namespace

std::optional<size_t> model_at(std::span<const Actor> actors, const Camera& camera, float aspect,
                               glm::vec2 place) {
  constexpr float kBehindAll = 1e6f;
  const Transform eye = world_from_eye(camera);
  const glm::vec3 off = glm::vec3(place.x * aspect, place.y, 0) * visible_height(camera, aspect) / 2.0f;
  const glm::vec3 origin = eye * (camera.orthographic ? off : glm::vec3(0));
  const glm::vec3 way =
      eye.rotation * (camera.orthographic
                          ? kAxisZ
                          : glm::normalize(off + kAxisZ * std::max(std::abs(camera.distance), 0.01f)));
  std::optional<size_t> found;
  float nearest = INFINITY;
  for (size_t index = 0; index < actors.size(); ++index) {
    const PreparedModel& prepared = *actors[index].bound_model().prepared;
    const Pose& pose = actors[index].pose();
    if (!pose.visible || actors[index].bound_model().adjustments.appearance.is_hidden) continue;
    const bool is_stage =
        prepared.is_scenery && largest_of(prepared.bounds(pose).size()) > PreparedModel::kWidestProp;
    for (size_t bone = 0; bone < prepared.bone_boxes.size(); ++bone) {
      const Transform into = inverse(pose.model_from_bone[bone]);
      const std::optional<float> along =
          entry_into(prepared.bone_boxes[bone], into * (origin / pose.scale), into.rotation * way);
      const float distance = along.value_or(INFINITY) * pose.scale + (is_stage ? kBehindAll : 0);
      if (distance >= nearest) continue;
      nearest = distance;
      found = index;
    }
  }
  return found;
}

}  // namespace odori
