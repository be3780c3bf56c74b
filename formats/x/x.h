#pragma once

#include "base/bytes.h"
#include "base/problems.h"
#include "formats/model/model.h"

namespace odori {

bool looks_like_x(ByteView bytes);

// Reads a DirectX accessory as a model with one bone, ten times as large as it is stored, as MMD shows it.
// Throws an Error.
Model read_x(ByteView bytes, Warnings& warnings);

}  // namespace odori
