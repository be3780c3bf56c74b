#include "base/os/console.h"

#include <cerrno>
#include <cstdio>

#include <unistd.h>

namespace odori {
namespace {

std::FILE* file_of(Stream stream) { return stream == Stream::kOutput ? stdout : stderr; }

}  // namespace

std::vector<std::string> connect_console(int argc, const char* const* argv) {
  return {argv + (argc > 0), argv + argc};
}

bool is_connected(Stream /*stream*/) { return true; }

bool is_terminal(Stream stream) { return isatty(fileno(file_of(stream))) != 0; }

std::error_code write_text(Stream stream, std::string_view text) {
  std::FILE* file = file_of(stream);
  if (std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0) return {};
  return {errno, std::generic_category()};
}

}  // namespace odori
