#include "player/ui/i18n/line_break.h"

namespace odori {
namespace {

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

// The character that the byte at `at` is part of.
std::string_view character_at(std::string_view text, size_t at) {
  size_t end = at + 1;
  while (at > 0 && is_continuation(text[at])) --at;
  while (end < text.size() && is_continuation(text[end])) ++end;
  return text.substr(at, end - at);
}

bool may_break_between(std::string_view before, std::string_view after) {
  constexpr std::string_view kNeverFirst = "、。，．・：？！）」』ーっゃゅょァィゥェォッャュョ,.:;?!)";
  constexpr std::string_view kNeverLast = "（「『(";
  constexpr size_t kJapaneseBytes = 3;
  if (before == " " || after == " ") return true;
  return (before.size() >= kJapaneseBytes || after.size() >= kJapaneseBytes) &&
         kNeverFirst.find(after) == std::string_view::npos &&
         kNeverLast.find(before) == std::string_view::npos;
}

}  // namespace

size_t find_line_break(std::string_view line, size_t fitting) {
  if (fitting >= line.size()) return line.size();
  for (size_t at = fitting; at > 0; --at) {
    if (!is_continuation(line[at]) && may_break_between(character_at(line, at - 1), character_at(line, at)))
      return at;
  }
  return fitting > 0 ? fitting : character_at(line, 0).size();
}

}  // namespace odori
