// A .vac: a few lines of text that name an accessory and say where it goes.
#pragma once

#include <glm/vec3.hpp>

#include "base/bytes.h"

namespace odori {

struct AccessoryPreset {
  std::string file;
  float scale = 1;
  glm::vec3 position{0};
  glm::vec3 degrees{0};  // See rotation_from_yxz().
  std::string bone;      // Empty for the ground.

  bool operator==(const AccessoryPreset&) const = default;
};

bool looks_like_vac(ByteView start);

// Throws an Error that names the line.
AccessoryPreset read_vac(ByteView bytes, Warnings& warnings);

}  // namespace odori
