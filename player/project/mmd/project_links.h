// Turns a project's outside parents, which go by slots and numbers, into links that go by ids and names.
#pragma once

#include "player/project/mmd/project_files.h"
#include "player/project/parent_link.h"

namespace odori {

// Gives each entry its links, and returns the camera's. Where models hang from each other in a circle, the
// one that MMD works out last lets go, with a warning.
std::vector<CameraLink> link_project_files(std::span<ProjectFile> files, std::span<const PmmLink> of_camera,
                                           Warnings& warnings);

// A lost model's bone has no name in version 1, so links to it go by its number. This gives such a name the
// one that the bone has in the model that is then supplied.
void name_numbered_bone(const Model& supplied, std::string& name);

}  // namespace odori
