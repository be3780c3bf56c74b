#pragma once

#include "base/bytes.h"

namespace odori {

// The blocks of a compressed .x file, from the end of its header. Throws an Error.
Bytes unpack_mszip(ByteReader& in);

}  // namespace odori
