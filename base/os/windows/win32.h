// The Windows API, and what all its users here need.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include <windows.h>
// These need the one above.
#include <psapi.h>
#include <shellapi.h>
#include <shlobj.h>

#include "base/os/code_pages.h"

namespace odori {

struct CloseWin32Handle {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Win32Handle = std::unique_ptr<void, CloseWin32Handle>;

inline std::error_code last_win32_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

// What is not valid becomes U+FFFD.
std::wstring to_wide(std::string_view utf8);

// For the calls that fill a buffer and return the length, or return the room that they need.
template <typename Call>
std::wstring fetch_string(Call call) {
  std::wstring text(MAX_PATH, L'\0');
  while (true) {
    const DWORD length = call(text.data(), static_cast<DWORD>(text.size()));
    if (length < text.size()) return text.erase(length);
    text.resize(size_t{2} * length);
  }
}

// Empty if it is not set.
std::wstring environment_variable(const wchar_t* name);

std::filesystem::path program_file();

}  // namespace odori
