#include "player/cli/table.h"

#include <algorithm>

#include <fmt/format.h>

namespace odori {
namespace {

// fmt pads by the columns that a terminal gives each character, and has no other way to ask.
size_t columns_of(const std::string& text) {
  return text.size() + 2 * text.size() - fmt::formatted_size("{:<{}}", text, 2 * text.size());
}

}  // namespace

std::string format_table(const std::vector<TableRow>& rows) {
  std::vector<size_t> widths;
  for (const TableRow& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], columns_of(row[column]));
  }
  std::string text;
  for (const TableRow& row : rows) {
    text += fmt::format("{:<{}}", row.front(), widths.front());
    for (size_t column = 1; column < row.size(); ++column)
      text += fmt::format("  {:>{}}", row[column], widths[column]);
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace odori
