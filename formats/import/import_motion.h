#pragma once

#include "base/problems.h"
#include "formats/import/imported_file.h"

namespace odori {

// One of the file's clips, in a form that can be retargeted to any body: see MotionRig. Throws an Error.
Motion import_motion(const ImportedFile& file, const HumanoidMap& body, size_t clip, Warnings& warnings);

}  // namespace odori
