// Biovision's text format for motion capture: a skeleton, and then a row of numbers for each frame.
#pragma once

#include "base/problems.h"
#include "formats/import/imported_file.h"

namespace odori {

bool looks_like_bvh(ByteView start);

// Throws an Error.
ImportedFile read_bvh(ByteView bytes, const ReadBeside& read_beside, Warnings& warnings);

}  // namespace odori
