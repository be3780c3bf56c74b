// What a bone's name says about the thing that it moves.
#pragma once

#include <string>
#include <string_view>

#include "base/translation.h"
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

// What a comparison calls all the parts together, and the cloth that is in none of them.
inline constexpr const char* kWholeModel = N_("whole model");
inline constexpr const char* kOutsideAnyPart = N_("the rest");

// Translates a name that odori has given to a part, such as "left twin tail". Any other is the model's or the
// user's, and stays as it is.
std::string part_title(std::string_view name);

}  // namespace odori
