#pragma once

#include "base/problems.h"
#include "formats/import/imported_file.h"

namespace odori {

// With a complete map, it is a dancer with MMD's standard rig. Otherwise it is a stage or a prop, on one
// bone. Its textures are the file's images. Throws an Error.
Model import_model(const ImportedFile& file, const HumanoidMap& body, Warnings& warnings);

}  // namespace odori
