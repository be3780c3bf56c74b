#pragma once

#include "player/scene/cast.h"

namespace odori {

// Throws an Error if writing to `path` would destroy one of the cast's files, textures included, or any model
// or motion.
void require_safe_output(const std::filesystem::path& path, const Cast& cast);

}  // namespace odori
