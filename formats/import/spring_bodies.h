#pragma once

#include "formats/model/model.h"

namespace odori {

// Makes rigid bodies and joints from the model's spring bones, so that Bullet can swing them too. Bullet has
// nothing like a collider that holds things inside it, so those are left out.
void add_spring_bodies(Model& model);

}  // namespace odori
