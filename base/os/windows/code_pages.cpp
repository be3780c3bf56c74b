#include "base/os/code_pages.h"

#include <algorithm>
#include <array>
#include <bit>

#include "base/os/windows/win32.h"

namespace odori {
namespace {

constexpr std::array<UINT, 10> kPageNumbers{932, 936, 949, 950, CP_UTF8, 1200, 1201, 437, 866, 28591};

UINT number_of(CodePage page) { return kPageNumbers[static_cast<size_t>(page)]; }

// One character in UTF-16. It has no units if there is none.
struct Units {
  std::array<wchar_t, 2> units{};
  int count = 0;
};

wchar_t unit_at(std::string_view bytes, CodePage page) {
  const size_t high = page == CodePage::kUtf16Be ? 0 : 1;
  return static_cast<wchar_t>(static_cast<uint8_t>(bytes[high]) << 8 | static_cast<uint8_t>(bytes[1 - high]));
}

// In bytes, going by how it starts.
size_t length_of_character(std::string_view bytes, CodePage page) {
  const auto lead = static_cast<uint8_t>(bytes.front());
  if (is_utf16(page)) return bytes.size() >= 2 && (unit_at(bytes, page) & 0xFC00) == 0xD800 ? 4 : 2;
  if (page != CodePage::kUtf8) return IsDBCSLeadByteEx(number_of(page), lead) ? 2 : 1;
  const auto length = static_cast<size_t>(std::countl_one(lead));
  if (length < 2 || length > 4) return 1;
  const bool goes_on =
      std::ranges::all_of(bytes.substr(1, length - 1), [](char c) { return (c & 0xC0) == 0x80; });
  return goes_on ? length : 1;
}

Units read_character(std::string_view bytes, CodePage page) {
  Units character;
  if (is_utf16(page)) {
    for (; !bytes.empty(); bytes.remove_prefix(2)) character.units[character.count++] = unit_at(bytes, page);
    const bool ends_a_pair = (character.units[character.count - 1] & 0xFC00) == 0xDC00;
    return ends_a_pair == (character.count == 2) ? character : Units{};
  }
  character.count = MultiByteToWideChar(number_of(page), MB_ERR_INVALID_CHARS, bytes.data(),
                                        static_cast<int>(bytes.size()), character.units.data(), 2);
  // Windows passes a stray byte off as a control or private character. That would hide a wrong guess of the
  // page.
  const wchar_t unit = character.units[0];
  const bool is_stray =
      page != CodePage::kLatin1 && bytes.size() == 1 && (unit == 0x80 || (unit >> 8) == 0xF8);
  return is_stray ? Units{} : character;
}

// Returns false if the page lacks it.
bool write_character(const Units& character, CodePage page, std::string& output) {
  if (is_utf16(page)) {
    for (int index = 0; index < character.count; ++index) {
      for (const int shift : {0, 8})
        output +=
            static_cast<char>(character.units[index] >> (page == CodePage::kUtf16Be ? 8 - shift : shift));
    }
    return true;
  }
  const bool has_all = page == CodePage::kUtf8;
  std::array<char, 4> bytes{};
  BOOL is_lacking = FALSE;
  const int length = WideCharToMultiByte(number_of(page), has_all ? 0 : WC_NO_BEST_FIT_CHARS,
                                         character.units.data(), character.count, bytes.data(), bytes.size(),
                                         nullptr, has_all ? nullptr : &is_lacking);
  if (is_lacking || length == 0) return false;
  output.append(bytes.data(), length);
  return true;
}

}  // namespace

// A character at a time, as Windows does not say where in a text it has failed.
ConversionEnd convert_prefix(CodePage page, Coding coding, std::string_view& input, std::string& output) {
  if (!is_utf16(page) && !IsValidCodePage(number_of(page))) return ConversionEnd::kUnknownCodePage;
  const CodePage from = coding == Coding::kToUtf8 ? page : CodePage::kUtf8;
  const CodePage to = coding == Coding::kToUtf8 ? CodePage::kUtf8 : page;
  while (!input.empty()) {
    if (!is_utf16(page) && (input.front() & 0x80) == 0) {
      output += input.front();
      input.remove_prefix(1);
      continue;
    }
    const size_t length = length_of_character(input, from);
    if (length > input.size()) break;
    const Units character = read_character(input.substr(0, length), from);
    if (character.count == 0 || !write_character(character, to, output)) return ConversionEnd::kUnconvertible;
    input.remove_prefix(length);
  }
  return ConversionEnd::kDone;
}

Utf8Locale::Utf8Locale() = default;
Utf8Locale::~Utf8Locale() = default;

}  // namespace odori
