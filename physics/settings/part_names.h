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
  bool is_telling = true;  // False for a name such as "HZ" or "Bone", which would tell the user nothing.
};

NameReading read_bone_name(const Bone& bone);

// For one of the usual things, such as "twin tail".
NameReading reading_of(std::string_view noun, Side side);

// What a comparison calls all the parts together, and the cloth that is in none of them.
inline constexpr const char* kWholeModel = N_("whole model");
inline constexpr const char* kOutsideAnyPart = N_("the rest");

// Translates a name that odori has given to a part, such as "left twin tail". Any other is the model's or the
// user's, and stays as it is.
std::string part_title(std::string_view name);

}  // namespace odori
