#include "player/ui/i18n/catalogue.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "base/problems.h"

namespace odori {
namespace {

// Returns what lies before the first `mark`, or all if there is none, and leaves what lies after it.
std::string_view take_until(char mark, std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find(mark));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

std::string with_line_breaks(std::string_view field) {
  std::string text(field);
  for (size_t at = text.find("\\n"); at != std::string::npos; at = text.find("\\n", at))
    text.replace(at, 2, "\n");
  return text;
}

Catalogue::Entry read_entry(std::string_view line) {
  std::string_view rest = line;
  const Pattern english(with_line_breaks(take_until('\t', rest)));
  const Pattern translation(with_line_breaks(rest));
  if (english.text.empty() || rest.empty() || rest.find('\t') != std::string_view::npos)
    throw Error("this is not English, one tab and a translation: " + std::string(line));
  for (const Pattern* pattern : {&english, &translation}) {
    for (const Pattern::Hole& hole : pattern->holes) {
      if (hole.index >= english.holes.size())
        throw Error("the English has too few holes: " + std::string(line));
    }
  }
  return {english, translation};
}

// What `message` has in each hole, by index. Each hole but the last takes as little as it can, which finds
// a fit if there is one, without going back.
std::optional<std::vector<std::string_view>> fit_message(const Pattern& pattern, std::string_view message) {
  if (!message.starts_with(pattern.runs.front()) || !message.ends_with(pattern.runs.back()))
    return std::nullopt;
  message.remove_prefix(pattern.runs.front().size());
  std::vector<std::string_view> fillings(pattern.holes.size());
  for (size_t hole = 0; hole < pattern.holes.size(); ++hole) {
    const std::string& next = pattern.runs[hole + 1];
    const size_t end = hole + 1 == pattern.holes.size() ? message.rfind(next) : message.find(next);
    if (end == std::string_view::npos) return std::nullopt;
    const std::string_view filling = message.substr(0, end);
    if (pattern.holes[hole].spec == "d" && filling.find_first_not_of("0123456789") != std::string_view::npos)
      return std::nullopt;
    fillings[pattern.holes[hole].index] = filling;
    message.remove_prefix(end + next.size());
  }
  if (!message.empty()) return std::nullopt;
  return fillings;
}

}  // namespace

Pattern::Pattern(std::string_view source) : text(source) {
  while (source.find('{') != std::string_view::npos) {
    runs.emplace_back(take_until('{', source));
    std::string_view inside = take_until('}', source);
    const std::string_view number = take_until(':', inside);
    Hole hole{holes.size(), std::string(inside)};
    std::from_chars(number.data(), number.data() + number.size(), hole.index);
    holes.push_back(std::move(hole));
  }
  runs.emplace_back(source);
}

Catalogue::Catalogue(std::string_view text) {
  std::string section;
  while (!text.empty()) {
    std::string_view line = take_until('\n', text);
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with('[') && line.ends_with(']')) {
      section = line.substr(1, line.size() - 2);
    } else {
      sections_[section].push_back(read_entry(line));
    }
  }
}

// NOLINTNEXTLINE(misc-no-recursion): messages nest, and `depth` bounds it.
std::string Catalogue::translate(std::string_view message, std::string_view section, int depth) const {
  constexpr int kDeepest = 12;
  const auto entries = sections_.find(section);
  if (entries == sections_.end() || depth > kDeepest) return std::string(message);
  for (const auto& [english, translation] : entries->second) {
    const auto fillings = fit_message(english, message);
    if (!fillings) continue;
    std::string text = translation.runs.front();
    for (size_t run = 1; const Pattern::Hole& hole : translation.holes) {
      const std::string_view filling = (*fillings)[hole.index];
      text += hole.spec.empty() ? std::string(filling) : translate(filling, hole.spec, depth + 1);
      text += translation.runs[run++];
    }
    if (text != message) return text;
  }
  return std::string(message);
}

}  // namespace odori
