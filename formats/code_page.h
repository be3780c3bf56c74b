#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace odori {

enum class CodePage : uint8_t { kCp932, kGbk, kCp949, kUtf8, kUtf16Le, kUtf16Be, kCp437, kCp866, kLatin1 };

// To valid UTF-8, never failing. Bytes that mean nothing become U+FFFD, and half a character at the end,
// as a fixed-width field leaves it, is dropped.
std::string decode(std::string_view bytes, CodePage page);

// From UTF-8. A character that the code page lacks becomes a question mark.
std::string encode(std::string_view text, CodePage page);

}  // namespace odori
