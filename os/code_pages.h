#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace odori {

enum class CodePage : uint8_t { kCp932, kGbk, kCp949, kUtf8, kUtf16Le, kUtf16Be, kCp437, kCp866, kLatin1 };

inline bool is_utf16(CodePage page) { return page == CodePage::kUtf16Le || page == CodePage::kUtf16Be; }

enum class Coding : uint8_t { kToUtf8, kFromUtf8 };

enum class ConversionEnd : uint8_t {
  kDone,  // Half a character may be left.
  kUnconvertible,
  kUnknownCodePage,
};

// Appends as much of `input` as converts to `output`, and removes it from `input`.
ConversionEnd convert_prefix(CodePage page, Coding coding, std::string_view& input, std::string& output);

}  // namespace odori
