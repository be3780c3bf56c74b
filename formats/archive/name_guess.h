#pragma once

#include "formats/archive/archive.h"

namespace odori {

// The code page in which an archive's names make most sense. `models` are the files in it that are PMX.
CodePage guess_code_page(Archive& archive, std::span<const size_t> models);

}  // namespace odori
