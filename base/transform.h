#pragma once

#include <array>
#include <numbers>

#include <glm/common.hpp>
#include <glm/ext/quaternion_common.hpp>
#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/quaternion_geometric.hpp>
#include <glm/ext/quaternion_trigonometric.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "base/rounded.h"

namespace odori {

inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr float kDegree = kPi / 180;

// glm::quat{} is all zeros, so every rotation starts from this.
inline constexpr glm::quat kNoRotation{1, 0, 0, 0};

inline constexpr glm::vec3 kAxisX{1, 0, 0};
inline constexpr glm::vec3 kAxisY{0, 1, 0};
inline constexpr glm::vec3 kAxisZ{0, 0, 1};
inline constexpr std::array kUnitAxes{kAxisX, kAxisY, kAxisZ};

// A rotation followed by a translation, in MMD's left-handed, Y-up space.
struct Transform {
  glm::quat rotation = kNoRotation;
  glm::vec3 translation{0};

  bool operator==(const Transform&) const = default;
};

inline glm::vec3 operator*(const Transform& transform, const glm::vec3& point) {
  return transform.rotation * point + transform.translation;
}

// `first` acts first.
inline Transform operator*(const Transform& second, const Transform& first) {
  return {second.rotation * first.rotation, second * first.translation};
}

inline Transform inverse(const Transform& transform) {
  const glm::quat undo = glm::conjugate(transform.rotation);
  return {undo, undo * -transform.translation};
}

// `axis` has unit length.
inline glm::quat rotation_about(const glm::vec3& axis, float radians) {
  return {rounded::cos(radians / 2), axis * rounded::sin(radians / 2)};
}

// Along the shortest path. `share` may lie outside 0..1.
glm::quat slerp(const glm::quat& from, const glm::quat& to, float share);

Transform blend(const Transform& from, const Transform& to, float share);

// The rotation about the same axis by `ratio` times the angle.
glm::quat scale_rotation(const glm::quat& rotation, float ratio);

// Of the shortest rotation between the two: 0..pi.
float radians_between(const glm::quat& a, const glm::quat& b);

// Turns the one direction to the other by the shortest way. If either is zero, it does not turn.
glm::quat rotation_between(const glm::vec3& from, const glm::vec3& to);

// The part of a rotation that is about a unit axis. It acts before the rest, which is a swing of that axis.
glm::quat twist_about(const glm::vec3& axis, const glm::quat& rotation);

// Of unit length, or `otherwise` if the vector has next to none.
glm::vec3 direction_of(const glm::vec3& vector, const glm::vec3& otherwise = glm::vec3(0));

// The part of `vector` that is square to `axis`, which has unit length.
inline glm::vec3 across(const glm::vec3& axis, const glm::vec3& vector) {
  return vector - glm::dot(vector, axis) * axis;
}

// From the one vector to the other, as seen along a unit axis: -pi..pi.
float radians_about(const glm::vec3& axis, const glm::vec3& from, const glm::vec3& to);

// Lays the Y axis along `direction`, one way round or the other. It may be zero.
glm::quat rotation_onto_line(const glm::vec3& direction);

// Ry * Rx * Rz, the order of rigid bodies, joints and the camera.
glm::quat rotation_from_yxz(const glm::vec3& radians);

// The angles for that which point the Y axis along `direction`. It may be zero.
glm::vec3 yxz_along(const glm::vec3& direction);

}  // namespace odori
