#pragma once

#include <LinearMath/btTransform.h>

#include "base/transform.h"

namespace odori {

// No axis is mirrored: dynamics are the same in either handedness, and MMD does not mirror either.
inline btVector3 to_bullet(const glm::vec3& v) { return {v.x, v.y, v.z}; }
inline btQuaternion to_bullet(const glm::quat& q) { return {q.x, q.y, q.z, q.w}; }
inline btTransform to_bullet(const Transform& t) {
  return btTransform(to_bullet(t.rotation), to_bullet(t.translation));
}

inline Transform from_bullet(const btTransform& t) {
  const btQuaternion q = t.getRotation();
  return {{q.w(), q.x(), q.y(), q.z()}, {t.getOrigin().x(), t.getOrigin().y(), t.getOrigin().z()}};
}

}  // namespace odori
