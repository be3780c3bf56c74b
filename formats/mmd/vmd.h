#pragma once

#include "base/bytes.h"
#include "base/problems.h"
#include "formats/model/motion.h"

namespace odori {

bool looks_like_vmd(ByteView bytes);

// Reads VMD 1 or 2. Throws an Error if no keys can be read; damage after that costs only the later sections.
Motion read_vmd(ByteView bytes, Warnings& warnings);

// Writes VMD 2 with all six sections.
Bytes write_vmd(const Motion& motion);

}  // namespace odori
