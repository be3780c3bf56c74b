#include "physics/verlet/shapes.h"

namespace odori {

Shape place_collider(const Collider& collider, const Transform& model_from_bone) {
  const glm::vec3 start = model_from_bone * collider.offset;
  if (!collider.box)
    return {collider.holds_inside ? Shape::Kind::kHollowCapsule : Shape::Kind::kCapsule, start,
            collider.tip ? model_from_bone * *collider.tip : start, collider.radius,
            tip_radius(collider) - collider.radius};
  return {Shape::Kind::kBox,
          start,
          start,
          collider.radius,
          0,
          collider.box->half_size,
          model_from_bone.rotation * rotation_from_yxz(collider.box->degrees * kDegree)};
}

Shape place_body(const RigidBody& body, float scale, const Transform& model_from_body) {
  const glm::vec3 size = body.size * scale;
  if (body.shape == ShapeKind::kBox)
    return place_collider({.radius = 0, .box = ColliderBox{size}}, model_from_body);
  const glm::vec3 half_length = kAxisY * (body.shape == ShapeKind::kCapsule ? size.y / 2 : 0);
  return place_collider({.offset = -half_length, .tip = half_length, .radius = size.x}, model_from_body);
}

Shape blend(const Shape& from, const Shape& to, float share) {
  Shape shape = to;
  shape.start = glm::mix(from.start, to.start, share);
  shape.end = glm::mix(from.end, to.end, share);
  if (shape.kind == Shape::Kind::kBox) shape.rotation = slerp(from.rotation, to.rotation, share);
  return shape;
}

float travel_between(const Shape& from, const Shape& to) {
  const float travel = std::max(glm::distance(from.start, to.start), glm::distance(from.end, to.end));
  if (to.kind != Shape::Kind::kBox) return travel;
  return travel + glm::length(to.half_size) * radians_between(from.rotation, to.rotation);
}

void include_shape(const Shape& shape, float margin, RowBounds& bounds) {
  const bool is_endless = shape.kind == Shape::Kind::kFloor || shape.kind == Shape::Kind::kHollowCapsule;
  const float reach =
      is_endless ? std::numeric_limits<float>::max()
                 : shape.radius + std::max(shape.growth, 0.0f) + glm::length(shape.half_size) + margin;
  bounds.include(row_of(shape.start), reach);
  bounds.include(row_of(shape.end), reach);
}

WideShape widen(const Shape& shape) {
  WideShape wide{shape.kind, broadcast(shape.start), shape.radius};
  if (shape.kind == Shape::Kind::kBox) {
    wide.axes = {broadcast(shape.rotation * kAxisX), broadcast(shape.rotation * kAxisY),
                 broadcast(shape.rotation * kAxisZ)};
    wide.sizes = {Wide(shape.half_size.x), Wide(shape.half_size.y), Wide(shape.half_size.z)};
  } else {
    const glm::vec3 axis = shape.end - shape.start;
    wide.axes[0] = broadcast(axis);
    wide.sizes[0] = 1 / (glm::dot(axis, axis) + 1e-12f);
    wide.sizes[1] = shape.growth;
  }
  return wide;
}

Clearance box_clearance(const WideShape& box, const Wide3& points) {
  const Wide3 from_centre = points - box.start;
  const Wide zero(0.0f);
  Wide3 outside;
  Clearance nearest_face{Wide(std::numeric_limits<float>::lowest())};
  for (int index = 0; const Wide3& axis : box.axes) {
    const Wide along = dot(from_centre, axis);
    const Wide3 normal = axis * xsimd::select(along < zero, Wide(-1.0f), Wide(1.0f));
    const Wide beyond = xsimd::abs(along) - box.sizes[index++];
    outside += normal * xsimd::max(beyond, zero);
    nearest_face = {xsimd::max(beyond, nearest_face.distance),
                    select(beyond > nearest_face.distance, normal, nearest_face.normal)};
  }
  const WideMask is_outside = nearest_face.distance > Wide(1e-4f);
  const Wide distance = length(outside);
  return {xsimd::select(is_outside, distance, nearest_face.distance) - box.radius,
          select(is_outside, outside * (1.0f / distance), nearest_face.normal)};
}

}  // namespace odori
