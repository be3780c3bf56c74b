#include "base/code_page.h"

#include <algorithm>

#include "base/problems.h"
#include "base/translation.h"

namespace odori {
namespace {

// Returns true if it stopped at something that cannot be converted, rather than at the end.
bool convert_until_fault(CodePage page, Coding coding, std::string_view& input, std::string& output) {
  const ConversionEnd end = convert_prefix(page, coding, input, output);
  if (end == ConversionEnd::kUnknownCodePage)
    throw Error(tr("this system lacks the tables for Japanese, Chinese or Korean text"));
  return end == ConversionEnd::kUnconvertible;
}

}  // namespace

std::string decode(std::string_view bytes, CodePage page) {
  std::string text;
  while (!bytes.empty() && convert_until_fault(page, Coding::kToUtf8, bytes, text)) {
    text += "\uFFFD";
    bytes.remove_prefix(std::min<size_t>(is_utf16(page) ? 2 : 1, bytes.size()));
  }
  return text;
}

std::string encode(std::string_view text, CodePage page) {
  std::string bytes;
  while (!text.empty() && convert_until_fault(page, Coding::kFromUtf8, text, bytes)) {
    std::string_view substitute = "?";
    convert_until_fault(page, Coding::kFromUtf8, substitute, bytes);
    text.remove_prefix(1);
    while (!text.empty() && (text.front() & 0xC0) == 0x80) text.remove_prefix(1);
  }
  return bytes;
}

std::optional<std::string> encode_exactly(std::string_view text, CodePage page) {
  std::string bytes = encode(text, page);
  return decode(bytes, page) == text ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace odori
