#include "base/os/files.h"

#include <algorithm>
#include <bit>
#include <cerrno>
#include <string>

#include <fcntl.h>
#include <io.h>

#include "base/os/windows/win32.h"

namespace odori {

std::FILE* open_file(const std::filesystem::path& path, FileUse use) {
  // It is shared for deleting, so that an interruption can remove it while it is open.
  HANDLE handle = CreateFileW(
      path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
      use == FileUse::kCreate ? CREATE_NEW : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) {
    errno = last_win32_error().default_error_condition().value();
    return nullptr;
  }
  return _fdopen(_open_osfhandle(std::bit_cast<intptr_t>(handle), _O_WRONLY | _O_BINARY), "wb");
}

bool is_read_only(const std::filesystem::path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0;
}

// A file takes its permissions from its folder.
void copy_access(const std::filesystem::path& /*from*/, const std::filesystem::path& /*to*/) {}

// Only trying tells, as a folder's attributes say nothing of its permissions.
bool can_write_in(const std::filesystem::path& folder) {
  const std::filesystem::path trial = folder / (".odori-" + std::to_string(GetCurrentThreadId()) + ".tmp");
  HANDLE file = CreateFileW(trial.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                            FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
  return file != INVALID_HANDLE_VALUE && CloseHandle(file);
}

bool is_device(const std::filesystem::path& path) {
  const std::wstring whole = whole_path(path).native();
  return whole.starts_with(LR"(\\.\)") && whole.find(L':') == std::wstring::npos;
}

// std::filesystem::rename() calls most of its failures an I/O error.
std::error_code replace_file(const std::filesystem::path& path, const std::filesystem::path& successor) {
  return MoveFileExW(successor.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING) ? std::error_code()
                                                                                 : last_win32_error();
}

std::error_code obstacle_to_replacing(const std::filesystem::path& path) {
  HANDLE file = CreateFileW(path.c_str(), DELETE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                            nullptr, OPEN_EXISTING, 0, nullptr);
  if (file == INVALID_HANDLE_VALUE)
    return GetLastError() == ERROR_FILE_NOT_FOUND ? std::error_code() : last_win32_error();
  CloseHandle(file);
  return {};
}

std::string path_bytes(const std::filesystem::path& path) {
  std::string text = from_wide(path.native());
  std::ranges::replace(text, '\\', '/');
  return text;
}

std::filesystem::path whole_path(const std::filesystem::path& path, const std::filesystem::path& base) {
  std::filesystem::path joined = path_bytes(path).starts_with("//") ? path : base / path;
  if (joined.empty()) joined = ".";
  return fetch_string(
      [&](wchar_t* text, DWORD room) { return GetFullPathNameW(joined.c_str(), room, text, nullptr); });
}

// Windows itself takes ".." by the name, not by where a link leads.
std::filesystem::path real_path(const std::filesystem::path& path, const std::filesystem::path& base) {
  return whole_path(path, base);
}

FileLock::FileLock(const std::filesystem::path& path)
    : handle_(reinterpret_cast<intptr_t>(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_DELETE, nullptr,
                                                     OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr))) {}

FileLock::~FileLock() {
  if (is_held()) CloseHandle(std::bit_cast<HANDLE>(handle_));
}

}  // namespace odori
