#pragma once

#include <string>
#include <vector>

namespace odori {

// The arguments are those after the program's name. Returns the exit status: 0 done, 1 bad input or a failed
// job, 2 bad usage.
int run_command_line(const std::vector<std::string>& arguments);

}  // namespace odori
