#pragma once

namespace odori {

// Returns the exit status: 0 done, 1 bad input or a failed job, 2 bad usage.
int run_command_line(int argc, const char* const* argv);

}  // namespace odori
