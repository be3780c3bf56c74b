#pragma once

#include <string>
#include <string_view>

#include "os/code_pages.h"

namespace odori {

// To valid UTF-8, never failing. Bytes that mean nothing become U+FFFD, and half a character at the end,
// as a fixed-width field leaves it, is dropped.
std::string decode(std::string_view bytes, CodePage page);

// From UTF-8. A character that the code page lacks becomes a question mark.
std::string encode(std::string_view text, CodePage page);

}  // namespace odori
