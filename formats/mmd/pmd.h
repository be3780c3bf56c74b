#pragma once

#include "base/bytes.h"
#include "base/problems.h"
#include "formats/model/model.h"

namespace odori {

bool looks_like_pmd(ByteView bytes);

// Reads PMD and states it in PMX terms. Throws an Error if it cannot be read; damage in the optional
// sections at the end only costs those sections.
Model read_pmd(ByteView bytes, Warnings& warnings);

// Whatever PMD cannot hold is approximated or left out, and named in `losses`. Throws an Error if the model
// has more of something than PMD can count.
Bytes write_pmd(const Model& model, Warnings& losses);

}  // namespace odori
