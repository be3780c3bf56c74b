#include "base/os/console.h"

#include <algorithm>
#include <array>

#include "base/os/windows/win32.h"

namespace odori {
namespace {

constexpr std::array kStreamNumbers{STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};

HANDLE handle_of(Stream stream) { return GetStdHandle(kStreamNumbers[static_cast<size_t>(stream)]); }

void attach_to_parents_console() {
  const std::array streams{Stream::kOutput, Stream::kErrors};
  std::array<HANDLE, 2> given{};
  for (size_t index = 0; index < streams.size(); ++index)
    given[index] = is_connected(streams[index]) ? handle_of(streams[index]) : nullptr;
  if (!AttachConsole(ATTACH_PARENT_PROCESS)) return;
  // Attaching may have undone a redirection.
  for (size_t index = 0; index < streams.size(); ++index) {
    SetStdHandle(kStreamNumbers[index], given[index] ? given[index]
                                                     : CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                                                   FILE_SHARE_READ | FILE_SHARE_WRITE,
                                                                   nullptr, OPEN_EXISTING, 0, nullptr));
  }
}

template <typename Text, typename Write>
std::error_code write_all(Text text, Write write) {
  constexpr size_t kPiece = 16384;
  for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
    if (!write(text.data(), static_cast<DWORD>(std::min(text.size(), kPiece)), &written) || written == 0)
      return last_win32_error();
  }
  return {};
}

}  // namespace

// `argv` is in the system's code page, which need not have Japanese.
std::vector<std::string> connect_console(int /*argc*/, const char* const* /*argv*/) {
  attach_to_parents_console();
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(from_wide(words[index]));
  LocalFree(static_cast<HLOCAL>(words));
  return arguments;
}

bool is_connected(Stream stream) { return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN; }

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) &&
         SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

std::error_code write_text(Stream stream, std::string_view text) {
  if (!is_connected(stream)) return {};
  HANDLE handle = handle_of(stream);
  if (DWORD mode = 0; !GetConsoleMode(handle, &mode)) {
    return write_all(text, [&](const char* bytes, DWORD count, DWORD* written) {
      return WriteFile(handle, bytes, count, written, nullptr);
    });
  }
  const std::wstring wide = to_wide(text);
  return write_all(std::wstring_view(wide), [&](const wchar_t* units, DWORD count, DWORD* written) {
    return WriteConsoleW(handle, units, count, written, nullptr);
  });
}

}  // namespace odori
