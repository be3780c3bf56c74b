#pragma once

#include "player/scene/cast.h"

namespace odori {

// Throws an Error if `path` is one of the cast's files, textures included.
void require_unread(const std::filesystem::path& path, const Cast& cast);

// The same, and also if it is any model or motion.
void require_safe_output(const std::filesystem::path& path, const Cast& cast);

}  // namespace odori
