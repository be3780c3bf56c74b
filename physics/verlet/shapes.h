// Colliders in model space, and how far points are from them.
#pragma once

#include <limits>

#include "physics/settings/swing_settings.h"
#include "physics/wide.h"

namespace odori {

struct Shape {
  enum class Kind : uint8_t { kCapsule, kHollowCapsule, kBox, kFloor };

  Kind kind = Kind::kFloor;
  glm::vec3 start{0};  // The centre of a box. A sphere is a capsule that ends where it starts.
  glm::vec3 end{0};
  float radius = 0;
  float growth = 0;  // Of a capsule's radius, from its start to its end.
  glm::vec3 half_size{0};
  glm::quat rotation = kNoRotation;
};

Shape place_collider(const Collider& collider, const Transform& model_from_bone);

Shape place_body(const RigidBody& body, float scale, const Transform& model_from_body);

Shape blend(const Shape& from, const Shape& to, float share);

// The furthest that any point of its surface moves.
float travel_between(const Shape& from, const Shape& to);

// A box along the model's axes. It starts empty.
struct RowBounds {
  Row lower = Row(std::numeric_limits<float>::max());
  Row upper = Row(std::numeric_limits<float>::lowest());

  void include(Row centre, float radius) {
    lower = xsimd::min(lower, centre - radius);
    upper = xsimd::max(upper, centre + radius);
  }
  bool misses(const RowBounds& other) const {
    return xsimd::any((lower > other.upper) | (upper < other.lower));
  }
};

// Grows the bounds to hold every point that is within `margin` of being pushed by the shape.
void include_shape(const Shape& shape, float margin, RowBounds& bounds);

// A shape with each number in every lane.
struct WideShape {
  Shape::Kind kind = Shape::Kind::kFloor;
  Wide3 start;
  Wide radius = 0.0f;
  // A box has its three unit axes, and half its size along each. A capsule has its own axis first, and then
  // one over the square of its length and its growth.
  std::array<Wide3, 3> axes;
  std::array<Wide, 3> sizes{};
};

WideShape widen(const Shape& shape);

struct Clearance {
  Wide distance;  // From the surface; negative inside.
  Wide3 normal;
  Wide radius = 0.0f;  // Of a capsule, at the nearest place.
};

Clearance box_clearance(const WideShape& box, const Wide3& points);

inline Clearance clearance(const WideShape& shape, const Wide3& points) {
  if (shape.kind == Shape::Kind::kFloor) return {points.y, broadcast(kAxisY)};
  if (shape.kind == Shape::Kind::kBox) return box_clearance(shape, points);
  const Wide3 from_start = points - shape.start;
  const Wide along = clamp(dot(from_start, shape.axes[0]) * shape.sizes[0], 0.0f, 1.0f);
  const Wide3 away = from_start - shape.axes[0] * along;
  const Wide distance = length(away);
  const Wide radius = shape.radius + shape.sizes[1] * along;
  if (shape.kind == Shape::Kind::kHollowCapsule)
    return {radius - distance, away * (-1.0f / distance), radius};
  return {distance - radius, away * (1.0f / distance), radius};
}

}  // namespace odori
