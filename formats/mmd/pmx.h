#pragma once

#include "base/bytes.h"
#include "base/problems.h"
#include "formats/model/model.h"

namespace odori {

bool looks_like_pmx(ByteView bytes);

// Reads PMX 2.0 or 2.1. Throws an Error if it cannot be read.
Model read_pmx(ByteView bytes, Warnings& warnings);

// Writes UTF-16 and version 2.0, which is all that MMD opens, unless the model uses a 2.1 feature.
Bytes write_pmx(const Model& model);

}  // namespace odori
