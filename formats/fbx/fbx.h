// Autodesk's FBX, version 7, in binary or as text.
#pragma once

#include "base/problems.h"
#include "formats/import/imported_file.h"

namespace odori {

bool looks_like_fbx(ByteView start);

// Throws an Error.
ImportedFile read_fbx(ByteView bytes, const ReadBeside& read_beside, Warnings& warnings);

}  // namespace odori
