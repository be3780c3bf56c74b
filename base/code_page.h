#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "base/os/code_pages.h"

namespace odori {

// Those that names come in, the likeliest first.
inline constexpr std::array kEastAsianPages{CodePage::kCp932, CodePage::kGbk, CodePage::kCp949,
                                            CodePage::kBig5};

// To valid UTF-8, never failing. Bytes that mean nothing become U+FFFD, and half a character at the end,
// as a fixed-width field leaves it, is dropped.
std::string decode(std::string_view bytes, CodePage page);

// From UTF-8. A character that the code page lacks becomes a question mark.
std::string encode(std::string_view text, CodePage page);

// Nothing if the code page lacks any of it.
std::optional<std::string> encode_exactly(std::string_view text, CodePage page);

// Whether decode() met bytes that mean nothing.
inline bool has_undecoded(std::string_view text) { return text.find("\uFFFD") != std::string_view::npos; }

}  // namespace odori
