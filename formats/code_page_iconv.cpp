#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

#include <fmt/core.h>
#include <iconv.h>

#include "formats/code_page.h"
#include "formats/problems.h"

namespace odori {
namespace {

// Not SHIFT_JIS, which turns a backslash into a yen sign and rejects ① and 髙.
constexpr std::array kIconvNames{"CP932",    "GBK",   "CP949", "UTF-8",     "UTF-16LE",
                                 "UTF-16BE", "CP437", "CP866", "ISO-8859-1"};

enum class Direction : uint8_t { kDecode, kEncode };

struct CloseConverter {
  void operator()(iconv_t converter) const { iconv_close(converter); }
};

iconv_t converter_for(CodePage page, Direction direction) {
  using Converter = std::unique_ptr<void, CloseConverter>;
  thread_local std::array<std::array<Converter, 2>, kIconvNames.size()> converters;
  Converter& converter = converters[static_cast<size_t>(page)][static_cast<size_t>(direction)];
  if (!converter) {
    const char* name = kIconvNames[static_cast<size_t>(page)];
    iconv_t opened = direction == Direction::kDecode ? iconv_open("UTF-8", name) : iconv_open(name, "UTF-8");
    if (reinterpret_cast<intptr_t>(opened) == -1) {
      throw Error(fmt::format("this system cannot convert text in {}", name));
    }
    converter.reset(opened);
  }
  return converter.get();
}

// Appends as much of `input` as converts to `output`, and removes it from `input`. Returns true if it
// stopped at something that cannot be converted, rather than at the end.
bool convert_prefix(iconv_t converter, std::string_view& input, std::string& output) {
  // A piece at a time, or a text full of bad bytes would take room for all the rest at each of them.
  constexpr size_t kMostGrowth = 3;  // A half-width katakana goes from one byte to three.
  std::array<char, 3072> piece;
  while (!input.empty()) {
    char* in = const_cast<char*>(input.data());  // iconv only reads it.
    char* out = piece.data();
    size_t in_left = std::min(input.size(), piece.size() / kMostGrowth);
    size_t out_left = piece.size();
    const bool is_last = in_left == input.size();
    const bool failed = iconv(converter, &in, &in_left, &out, &out_left) == static_cast<size_t>(-1);
    const bool is_unconvertible = failed && errno == EILSEQ;
    output.append(piece.data(), out);
    input.remove_prefix(in - input.data());
    if (is_unconvertible || is_last) return is_unconvertible;
  }
  return false;
}

bool is_utf16(CodePage page) { return page == CodePage::kUtf16Le || page == CodePage::kUtf16Be; }

}  // namespace

std::string decode(std::string_view bytes, CodePage page) {
  std::string text;
  while (!bytes.empty() && convert_prefix(converter_for(page, Direction::kDecode), bytes, text)) {
    text += "\uFFFD";
    bytes.remove_prefix(std::min<size_t>(is_utf16(page) ? 2 : 1, bytes.size()));
  }
  return text;
}

std::string encode(std::string_view text, CodePage page) {
  iconv_t converter = converter_for(page, Direction::kEncode);
  std::string bytes;
  while (!text.empty() && convert_prefix(converter, text, bytes)) {
    std::string_view substitute = "?";
    convert_prefix(converter, substitute, bytes);
    text.remove_prefix(1);
    while (!text.empty() && (text.front() & 0xC0) == 0x80) text.remove_prefix(1);
  }
  return bytes;
}

}  // namespace odori
