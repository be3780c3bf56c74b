#pragma once

#include <BulletCollision/CollisionDispatch/btCollisionObject.h>

namespace odori {

// A quick test for a box and a capsule or a sphere, in either order, which Bullet would give to its slow
// general method. True means that they are over `gap` apart, and false that they may not be, or are other
// shapes.
bool are_plainly_apart(const btCollisionObject& one, const btCollisionObject& other, float gap);

}  // namespace odori
