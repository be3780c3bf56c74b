#pragma once

#include <string_view>

namespace odori {

// Where to end a line of which only the first `fitting` bytes fit. ImGui breaks only between words, which
// leaves wide gaps in Japanese; this also breaks beside any Japanese character, as far as its typography
// allows (kinsoku). It takes at least one character.
size_t find_line_break(std::string_view line, size_t fitting);

}  // namespace odori
