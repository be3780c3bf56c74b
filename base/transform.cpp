#include "base/transform.h"

#include <cmath>

namespace odori {

glm::quat slerp(const glm::quat& from, const glm::quat& to, float share) {
  const float dot = glm::dot(from, to);
  const glm::quat nearer = dot < 0 ? -to : to;
  const float cosine = std::abs(dot);
  // Under 3.6 degrees apart, the chord is within 1e-6 radian of the arc, and acos is losing its digits.
  if (cosine > 0.9995f) return glm::normalize(from * (1 - share) + nearer * share);
  const float angle = rounded::acos(cosine);
  return glm::normalize(from * rounded::sin((1 - share) * angle) + nearer * rounded::sin(share * angle));
}

Transform blend(const Transform& from, const Transform& to, float share) {
  return {slerp(from.rotation, to.rotation, share), glm::mix(from.translation, to.translation, share)};
}

glm::quat scale_rotation(const glm::quat& rotation, float ratio) {
  if (ratio == 1) return rotation;
  const glm::quat shortest = rotation.w < 0 ? -rotation : rotation;
  const glm::vec3 axis{shortest.x, shortest.y, shortest.z};
  const float sine = glm::length(axis);
  if (sine < 1e-12f) return kNoRotation;
  const float half_angle = rounded::atan2(sine, shortest.w) * ratio;
  return {rounded::cos(half_angle), axis * (rounded::sin(half_angle) / sine)};
}

float radians_between(const glm::quat& a, const glm::quat& b) {
  const glm::quat turn = b * glm::conjugate(a);
  return 2 * rounded::atan2(glm::length(glm::vec3{turn.x, turn.y, turn.z}), std::abs(turn.w));
}

glm::quat twist_about(const glm::vec3& axis, const glm::quat& rotation) {
  return glm::normalize(
      glm::quat(rotation.w, axis * glm::dot(axis, glm::vec3(rotation.x, rotation.y, rotation.z))));
}

glm::vec3 direction_of(const glm::vec3& vector, const glm::vec3& otherwise) {
  const float length = glm::length(vector);
  return length > 1e-6f ? vector / length : otherwise;
}

glm::quat rotation_between(const glm::vec3& from, const glm::vec3& to) {
  const glm::vec3 a = direction_of(from);
  const glm::vec3 b = direction_of(to);
  if (a == glm::vec3(0) || b == glm::vec3(0)) return kNoRotation;
  const glm::vec3 halfway = direction_of(a + b, direction_of(across(a, kAxisZ), kAxisY));
  return glm::normalize(glm::quat(glm::dot(a, halfway), glm::cross(a, halfway)));
}

float radians_about(const glm::vec3& axis, const glm::vec3& from, const glm::vec3& to) {
  return rounded::atan2(glm::dot(axis, glm::cross(from, to)), glm::dot(across(axis, from), to));
}

glm::quat rotation_onto_line(const glm::vec3& direction) {
  const glm::vec3 upwards = direction.y < 0 ? -direction : direction;
  return glm::normalize(glm::quat(glm::length(upwards) + upwards.y + 1e-9f, glm::cross(kAxisY, upwards)));
}

glm::quat rotation_from_yxz(const glm::vec3& radians) {
  return rotation_about(kAxisY, radians.y) * rotation_about(kAxisX, radians.x) *
         rotation_about(kAxisZ, radians.z);
}

glm::vec3 yxz_along(const glm::vec3& direction) {
  const glm::vec3 unit = direction_of(direction, kAxisY);
  return {rounded::acos(glm::clamp(unit.y, -1.0f, 1.0f)), rounded::atan2(unit.x, unit.z), 0};
}

}  // namespace odori
