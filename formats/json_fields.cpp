#include "formats/json_fields.h"

#include <fmt/ranges.h>

namespace odori {

namespace {

std::string enclose(char open, const std::vector<std::string>& items, char close) {
  constexpr size_t kLongestLine = 100;
  std::string line = fmt::format("{}{}{}", open, fmt::join(items, ", "), close);
  if (line.size() <= kLongestLine && line.find('\n') == std::string::npos) return line;
  std::string block(1, open);
  for (const char c : fmt::format("\n{}", fmt::join(items, ",\n"))) c == '\n' ? block += "\n  " : block += c;
  return block + '\n' + close;
}

}  // namespace

void FieldWriter::json(const std::string& key, std::string_view text) {
  members_.push_back(fmt::format("{}: {}", json_string(key), text));
}

void FieldWriter::list(const std::string& key, const std::vector<std::string>& items) {
  if (!items.empty()) json(key, enclose('[', items, ']'));
}

std::string FieldWriter::finish() const { return enclose('{', members_, '}'); }

}  // namespace odori
