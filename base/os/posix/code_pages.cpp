#include "base/os/code_pages.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <clocale>
#include <cwchar>
#include <memory>
#include <span>

#include <iconv.h>

namespace odori {
namespace {

// Not SHIFT_JIS, which turns a backslash into a yen sign and rejects ① and 髙.
constexpr std::array kIconvNames{"CP932",    "GBK",      "CP949", "CP950", "UTF-8",
                                 "UTF-16LE", "UTF-16BE", "CP437", "CP866", "ISO-8859-1"};

struct CloseConverter {
  void operator()(iconv_t converter) const { iconv_close(converter); }
};

// Null if the system has none.
iconv_t converter_for(CodePage page, Coding coding) {
  using Converter = std::unique_ptr<void, CloseConverter>;
  thread_local std::array<std::array<Converter, 2>, kIconvNames.size()> converters;
  Converter& converter = converters[static_cast<size_t>(page)][static_cast<size_t>(coding)];
  if (!converter) {
    const char* name = kIconvNames[static_cast<size_t>(page)];
    iconv_t opened = coding == Coding::kToUtf8 ? iconv_open("UTF-8", name) : iconv_open(name, "UTF-8");
    if (reinterpret_cast<intptr_t>(opened) != -1) converter.reset(opened);
  }
  return converter.get();
}

// GNU libiconv reads CP932's 0x8160 as a wave dash. Windows, which named the files, has a full-width tilde.
void mend_tildes(std::span<char> text) {
  constexpr std::string_view kWaveDash = "\u301C";
  constexpr std::string_view kTilde = "\uFF5E";
  while (const auto found = std::ranges::search(text, kWaveDash)) std::ranges::copy(kTilde, found.begin());
}

}  // namespace

ConversionEnd convert_prefix(CodePage page, Coding coding, std::string_view& input, std::string& output) {
  iconv_t converter = converter_for(page, coding);
  if (!converter) return ConversionEnd::kUnknownCodePage;
  // A piece at a time, or a text full of bad bytes would take room for all the rest at each of them.
  constexpr size_t kMostGrowth = 3;  // A half-width katakana goes from one byte to three.
  std::array<char, 3072> piece;
  for (bool is_last = input.empty(); !is_last;) {
    char* in = const_cast<char*>(input.data());  // iconv only reads it.
    char* out = piece.data();
    size_t in_left = std::min(input.size(), piece.size() / kMostGrowth);
    size_t out_left = piece.size();
    is_last = in_left == input.size();
    const bool failed = iconv(converter, &in, &in_left, &out, &out_left) == static_cast<size_t>(-1);
    const bool is_unconvertible = failed && errno == EILSEQ;
    if (page == CodePage::kCp932 && coding == Coding::kToUtf8) mend_tildes({piece.data(), out});
    output.append(piece.data(), out);
    input.remove_prefix(in - input.data());
    if (is_unconvertible) return ConversionEnd::kUnconvertible;
  }
  return ConversionEnd::kDone;
}

std::string from_wide(std::wstring_view wide) {
  const Utf8Locale locale;
  std::string text;
  for (const wchar_t character : wide) {
    std::array<char, MB_LEN_MAX> bytes{};
    std::mbstate_t state{};
    const size_t length = std::wcrtomb(bytes.data(), character, &state);
    text += length > bytes.size() ? std::string_view("\uFFFD") : std::string_view(bytes.data(), length);
  }
  return text;
}

Utf8Locale::Utf8Locale() {
  static locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  before_ = uselocale(utf8);
}

Utf8Locale::~Utf8Locale() { uselocale(static_cast<locale_t>(before_)); }

}  // namespace odori
