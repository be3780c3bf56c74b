#include "base/text.h"

#include <algorithm>
#include <charconv>

#include "base/code_page.h"
#include "base/os/files.h"

namespace odori {
namespace {

char16_t lower_case(char16_t c) {
  const auto within = [c](char16_t first, char16_t last) { return c >= first && c <= last; };
  const bool capital = within(u'A', u'Z') || within(u'Ａ', u'Ｚ') || (within(u'À', u'Þ') && c != u'×') ||
                       within(u'Α', u'Ω') || within(u'А', u'Я');
  return capital ? static_cast<char16_t>(c + 0x20) : c;
}

// The one character that `base` and a combining mark stand for, or 0.
char16_t compose_kana(char16_t base, char16_t mark) {
  constexpr std::u16string_view kTakesDakuten =
      u"かきくけこさしすせそたちつてとはひふへほカキクケコサシスセソタチツテトハヒフヘホ";
  constexpr std::u16string_view kTakesHandakuten = u"はひふへほハヒフヘホ";
  if (mark == u'\u3099' && base == u'ウ') return u'ヴ';
  if (mark == u'\u3099' && kTakesDakuten.find(base) != std::u16string_view::npos) return base + 1;
  if (mark == u'\u309A' && kTakesHandakuten.find(base) != std::u16string_view::npos) return base + 2;
  return 0;
}

}  // namespace

bool is_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](char c) { return (c & 0x80) == 0; });
}

bool is_utf8(std::string_view bytes) { return is_ascii(bytes) || decode(bytes, CodePage::kUtf8) == bytes; }

std::string decode_text_file(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return decode(bytes.substr(3), CodePage::kUtf8);
  if (bytes.starts_with("\xFF\xFE")) return decode(bytes.substr(2), CodePage::kUtf16Le);
  if (bytes.starts_with("\xFE\xFF")) return decode(bytes.substr(2), CodePage::kUtf16Be);
  return is_utf8(bytes) ? std::string(bytes) : decode(bytes, CodePage::kCp932);
}

std::string printable(std::string_view text) {
  std::string result;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    const bool ends_c1_control = byte >= 0x80 && byte < 0xA0 && result.ends_with('\xC2');
    if (ends_c1_control) result.pop_back();
    result += byte < 0x20 || byte == 0x7F || ends_c1_control ? ' ' : c;
  }
  return result;
}

std::string fold_file_name(std::string_view name) {
  const std::string units = encode(name, CodePage::kUtf16Be);
  std::string folded;
  char16_t previous = 0;
  for (size_t at = 0; at + 1 < units.size(); at += 2) {
    char16_t c = lower_case(static_cast<char16_t>(static_cast<unsigned char>(units[at]) << 8 |
                                                  static_cast<unsigned char>(units[at + 1])));
    if (const char16_t composed = compose_kana(previous, c)) {
      folded.resize(folded.size() - 2);
      c = composed;
    }
    folded += {static_cast<char>(c >> 8), static_cast<char>(c & 0xFF)};
    previous = c;
  }
  return decode(folded, CodePage::kUtf16Be);
}

bool has_extension(std::string_view name, std::string_view extension) {
  return name.size() >= extension.size() &&
         std::ranges::equal(name.substr(name.size() - extension.size()), extension, {},
                            [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; });
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  for (size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find(separator, start), text.size());
    pieces.emplace_back(trim(text.substr(start, end - start)));
  }
  return pieces;
}

std::vector<std::string> lines_of(std::string_view text) {
  return split(text, text.find('\n') == std::string_view::npos ? '\r' : '\n');
}

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::string path_to_text(const std::filesystem::path& path) {
  const std::string bytes = path_bytes(path);
  std::string text;
  // Part by part, as a garbled folder often lies inside one with a proper name. No CP932 trail byte is a
  // slash.
  for (size_t start = 0; start < bytes.size();) {
    const size_t end = std::min(bytes.find('/', start), bytes.size() - 1) + 1;
    const std::string_view part = std::string_view(bytes).substr(start, end - start);
    text += is_utf8(part) ? std::string(part) : decode(part, CodePage::kCp932);
    start = end;
  }
  return text;
}

std::filesystem::path path_from_text(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

}  // namespace odori
