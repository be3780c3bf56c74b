#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace odori {

enum class Stream : uint8_t { kOutput, kErrors };

// Call it first of all. A program with a window is not given its console on Windows, so this finds it, if
// there is one. Returns the arguments after the program's name: UTF-8 on Windows, and as they were typed
// elsewhere.
std::vector<std::string> connect_console(int argc, const char* const* argv);

// It is not, in a Windows program that was opened by a double click.
bool is_connected(Stream stream);

// Whether someone is watching it, on a screen that obeys ANSI escapes.
bool is_terminal(Stream stream);

// Unbuffered UTF-8, with line ends left as they are.
std::error_code write_text(Stream stream, std::string_view text);

}  // namespace odori
