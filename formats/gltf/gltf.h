// glTF 2.0, with the extensions that make it a VRM model or a VRMA motion.
#pragma once

#include "base/problems.h"
#include "formats/import/imported_file.h"

namespace odori {

// As GLB, which VRM and VRMA are too, or as JSON.
bool looks_like_gltf(ByteView start);

// Throws an Error.
ImportedFile read_gltf(ByteView bytes, const ReadBeside& read_beside, Warnings& warnings);

}  // namespace odori
