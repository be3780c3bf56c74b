#pragma once

#include "player/project/saving/scene_file.h"

namespace odori {

// Opens one of MMD's projects as a scene, with the .emm beside it. Each model that is lost stays in the scene
// as a lost_model(), with its keys. Throws an Error that names the file.
SceneReading read_project(const std::filesystem::path& path, const SearchHints& hints = {});

}  // namespace odori
