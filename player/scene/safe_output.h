#pragma once

#include "player/scene/cast.h"

namespace odori {

// Throws an Error if writing to `path` would destroy one of the cast's files, textures included, or any model
// or motion, unless that is of the `written` kind.
void require_safe_output(const std::filesystem::path& path, const Cast& cast, std::string_view written = {});

}  // namespace odori
