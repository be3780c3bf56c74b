#include "base/json/json_fields.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.h"

namespace odori {

double as_written(float value) { return parse_number(fmt::format("{}", value)).value_or(value); }

std::string json_string(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string enclose_json(std::string_view brackets, const std::vector<std::string>& items,
                         size_t longest_line) {
  std::string line = fmt::format("{}{}{}", brackets[0], fmt::join(items, ", "), brackets[1]);
  if (line.size() <= longest_line && line.find('\n') == std::string::npos) return line;
  std::string block(1, brackets[0]);
  for (const char c : fmt::format("\n{}", fmt::join(items, ",\n"))) c == '\n' ? block += "\n  " : block += c;
  return block + '\n' + brackets[1];
}

void FieldWriter::json(const std::string& key, std::string_view text) {
  members_.push_back(fmt::format("{}: {}", json_string(key), text));
}

void FieldWriter::list(const std::string& key, const std::vector<std::string>& items) {
  if (!items.empty()) json(key, enclose_json("[]", items));
}

std::string FieldWriter::finish() const { return enclose_json("{}", members_); }

}  // namespace odori
