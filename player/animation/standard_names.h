// Recognising MMD's standard bones under other names.
#pragma once

#include "player/animation/ik_settings.h"

namespace odori {

// Whether two names differ only in the width of their letters and digits, or in case.
bool differ_in_width(std::string_view a, std::string_view b);

// Whether motions count on a bone of this name: those of MMD's own models, and the usual additions to them.
bool is_standard_name(std::string_view name);

// For each standard name that no bone has, the bone that seems meant: one in another width or spelling, in
// English, or as game engines name it. The goal of an ankle's chain is a foot's, whatever its name.
NameMap suggest_names(const Model& model);

}  // namespace odori
