#pragma once

#include <string>
#include <vector>

namespace odori {

using TableRow = std::vector<std::string>;

// In columns, the first to the left and the others to the right. Japanese counts as twice as wide.
std::string format_table(const std::vector<TableRow>& rows);

}  // namespace odori
