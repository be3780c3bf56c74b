#pragma once

namespace odori {

// Marks text for translation where tr() cannot be called yet, as in a table. The name is gettext's.
constexpr const char* N_(const char* english) { return english; }  // NOLINT(readability-identifier-naming)

}  // namespace odori
