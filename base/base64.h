#pragma once

#include <string>
#include <string_view>

#include "base/bytes.h"

namespace odori {

std::string to_base64(ByteView bytes);

// It passes over whatever is no digit, such as padding and line ends.
Bytes from_base64(std::string_view text);

}  // namespace odori
