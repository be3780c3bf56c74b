#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace odori {

enum class CodePage : uint8_t {
  kCp932,
  kGbk,
  kCp949,
  kBig5,
  kUtf8,
  kUtf16Le,
  kUtf16Be,
  kCp437,
  kCp866,
  kLatin1
};

inline bool is_utf16(CodePage page) { return page == CodePage::kUtf16Le || page == CodePage::kUtf16Be; }

enum class Coding : uint8_t { kToUtf8, kFromUtf8 };

enum class ConversionEnd : uint8_t {
  kDone,  // Half a character may be left.
  kUnconvertible,
  kUnknownCodePage,
};

// Appends as much of `input` as converts to `output`, and removes it from `input`.
ConversionEnd convert_prefix(CodePage page, Coding coding, std::string_view& input, std::string& output);

// To UTF-8. What is not valid becomes U+FFFD.
std::string from_wide(std::wstring_view wide);

// While it lives, the C library takes this thread's text for UTF-8, whatever the user's locale. Libraries
// that go by the locale then keep every character. Windows needs none of this.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale();  // NOLINT(performance-trivially-destructible): it has work to do, except on Windows.

 private:
  [[maybe_unused]] void* before_ = nullptr;
};

}  // namespace odori
