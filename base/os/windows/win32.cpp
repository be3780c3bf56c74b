#include "base/os/windows/win32.h"

namespace odori {

std::wstring to_wide(std::string_view utf8) {
  std::wstring wide(utf8.size(), L'\0');
  const auto size = static_cast<int>(utf8.size());
  return wide.erase(MultiByteToWideChar(CP_UTF8, 0, std::to_address(utf8.begin()), size, wide.data(), size));
}

std::string from_wide(std::wstring_view wide) {
  std::string utf8(3 * wide.size(), '\0');
  const auto size = static_cast<int>(wide.size());
  return utf8.erase(WideCharToMultiByte(CP_UTF8, 0, std::to_address(wide.begin()), size, utf8.data(),
                                        3 * size, nullptr, nullptr));
}

std::wstring environment_variable(const wchar_t* name) {
  return fetch_string([&](wchar_t* text, DWORD room) { return GetEnvironmentVariableW(name, text, room); });
}

std::filesystem::path program_file() {
  return fetch_string([](wchar_t* text, DWORD room) { return GetModuleFileNameW(nullptr, text, room); });
}

}  // namespace odori
