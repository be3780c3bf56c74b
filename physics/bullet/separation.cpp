#include "physics/bullet/separation.h"

#include <algorithm>

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>

namespace odori {
namespace {

bool is_box_apart(const btCollisionObject& box, const btCollisionObject& round, float gap) {
  const btCollisionShape& shape = *round.getCollisionShape();
  const bool is_capsule = shape.getShapeType() == CAPSULE_SHAPE_PROXYTYPE;
  if (box.getCollisionShape()->getShapeType() != BOX_SHAPE_PROXYTYPE ||
      (!is_capsule && shape.getShapeType() != SPHERE_SHAPE_PROXYTYPE))
    return false;
  const auto& box_shape = static_cast<const btBoxShape&>(*box.getCollisionShape());
  // Bullet rounds a box and swells a line, each by its margin. A box that is thinner than that has a core
  // inside out.
  const btVector3 core = box_shape.getHalfExtentsWithoutMargin().absolute();
  const float reach = box_shape.getMarginNV() + shape.getMargin() + gap;
  const float half_length = is_capsule ? static_cast<const btCapsuleShape&>(shape).getHalfHeight() : 0;

  const btVector3 centre = box.getWorldTransform().invXform(round.getWorldTransform().getOrigin());
  const btVector3 axis =
      round.getWorldTransform().getBasis().getColumn(1) * box.getWorldTransform().getBasis();
  // Going to and fro between the two finds a direction that nearly always parts them, if any does.
  btVector3 on_box(0, 0, 0);
  btVector3 away;
  for (int round_trip = 0; round_trip < 2; ++round_trip) {
    const btVector3 on_line =
        centre + axis * std::min(std::max(axis.dot(on_box - centre), -half_length), half_length);
    on_box = on_line;
    on_box.setMax(-core);
    on_box.setMin(core);
    away = on_line - on_box;
  }
  return away.dot(centre) - std::abs(half_length * away.dot(axis)) - away.absolute().dot(core) >
         reach * away.length();
}

}  // namespace

bool are_plainly_apart(const btCollisionObject& one, const btCollisionObject& other, float gap) {
  return is_box_apart(one, other, gap) || is_box_apart(other, one, gap);
}

}  // namespace odori
