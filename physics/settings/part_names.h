// What a bone's name says about the thing that it moves.
#pragma once

#include <string>
#include <string_view>

#include "physics/settings/swing_settings.h"

namespace odori {


struct NameReading {
  std::string noun;  // In English if it is one of the usual things. Else the name, less its numbers.
  PartKind kind = PartKind::kRibbon;
  bool comes_in_pairs = true;  // Whether the left and the right are two things.
  bool swings = false;         // Whether the name alone is reason enough to swing the bone.
  Side side = Side::kMiddle;
};

NameReading read_bone_name(const Bone& bone);

}  // namespace odori
