#pragma once

#include <filesystem>

namespace odori {

// Where a file of settings for the one at `path` is kept: beside it, or in odori's own folder if it cannot be
// written there. It is empty for a built-in asset.
std::filesystem::path settings_path_for(const std::filesystem::path& path, const char* extension);

}  // namespace odori
