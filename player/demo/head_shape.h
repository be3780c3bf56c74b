#pragma once

#include "base/transform.h"

namespace odori::demo {

inline constexpr float kChinHeight = 15.7f;
inline constexpr float kCrownHeight = 19.7f;
inline constexpr glm::vec2 kEyeCentre{0.86f, 17.08f};
inline constexpr float kEyeballRadius = 0.85f;

// `around` is 0 at the front, and a quarter turn at her left.
glm::vec3 on_head(float around_radians, float height);

// The point of the face that is seen at `place` from the front, moved `lift` towards the viewer.
glm::vec3 on_face(const glm::vec2& place, float lift = 0);

// The left eye turns about this, on a sphere that stays just behind the face.
glm::vec3 eyeball_centre();

// Where `place` is in the face's texture, and back.
inline glm::vec2 face_uv(const glm::vec2& place) {
  return glm::vec2(place.x + 2, kCrownHeight - place.y) / 4.0f;
}
inline glm::vec2 face_place(const glm::vec2& uv) { return {4 * uv.x - 2, kCrownHeight - 4 * uv.y}; }

}  // namespace odori::demo
