#include "player/demo/head_shape.h"

#include <cmath>

#include "player/demo/spline.h"

namespace odori::demo {
namespace {

// The front of each slice is a superellipse, so that the face is flatter than the back of the head.
constexpr float kFaceSquareness = 2.35f;

// Half the width, the depth in front, the depth behind, and where the widest point is along Z.
glm::vec4 head_slice(float height) {
  static const Spline<glm::vec4> slices{
      {kChinHeight, {0, 0, 0, -0.85f}},      {15.76f, {0.27f, 0.28f, 0.45f, -0.82f}},
      {15.98f, {0.88f, 0.75f, 1.0f, -0.6f}}, {16.35f, {1.49f, 1.17f, 1.35f, -0.38f}},
      {16.8f, {1.83f, 1.5f, 1.6f, -0.14f}},  {17.4f, {1.9f, 1.65f, 1.8f, 0}},
      {18.2f, {1.92f, 1.67f, 1.9f, 0}},      {19, {1.58f, 1.38f, 1.6f, 0}},
      {19.5f, {0.92f, 0.8f, 0.95f, 0}},      {kCrownHeight, {0, 0, 0, 0}}};
  return slices(height);
}

float face_depth(float across, const glm::vec4& slice) {
  const float inside = std::max(1 - rounded::pow(std::abs(across), kFaceSquareness), 0.0f);
  return slice.w - slice.y * rounded::pow(inside, 1 / kFaceSquareness);
}

}  // namespace

glm::vec3 on_head(float around_radians, float height) {
  const glm::vec4 slice = head_slice(height);
  const float across = rounded::sin(around_radians);
  const float forward = rounded::cos(around_radians);
  return {slice.x * across, height, forward > 0 ? face_depth(across, slice) : slice.w - slice.z * forward};
}

glm::vec3 on_face(const glm::vec2& place, float lift) {
  const glm::vec4 slice = head_slice(place.y);
  return {place, face_depth(place.x / slice.x, slice) - lift};
}

glm::vec3 eyeball_centre() {
  const glm::vec2 step{0.1f, 0};
  const glm::vec3 inward =
      glm::normalize(glm::cross(on_face(kEyeCentre + step) - on_face(kEyeCentre - step), kAxisY));
  return on_face(kEyeCentre) + inward * (kEyeballRadius + 0.05f);
}

}  // namespace odori::demo
