#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <system_error>

namespace odori {

enum class FileUse : uint8_t { kOverwrite, kCreate };

// As fopen() for writing, for a name in any script. kCreate fails if there is such a file, and kOverwrite is
// for a device.
std::FILE* open_file(const std::filesystem::path& path, FileUse use);

bool can_write_in(const std::filesystem::path& folder);

// Whether the user has marked it so, or may not write to it.
bool is_read_only(const std::filesystem::path& path);

// Gives a new file the owner and the permissions of another, as far as that is allowed.
void copy_access(const std::filesystem::path& from, const std::filesystem::path& to);

// Or a pipe: something to write to, never to replace.
bool is_device(const std::filesystem::path& path);

// In one step, over any file of that name.
std::error_code replace_file(const std::filesystem::path& path, const std::filesystem::path& successor);
// What is known already to stand in its way. Windows bans some letters, and guards a file that is open.
std::error_code obstacle_to_replacing(const std::filesystem::path& path);

// The path with forward slashes. On Windows it is UTF-8; elsewhere it is whatever bytes the name has.
std::string path_bytes(const std::filesystem::path& path);

// Absolute, with no "." or "..". A relative path starts from `base`, or else from the working folder. Use
// these two rather than std::filesystem's own, which under mingw-w64 take \\server\share for a folder on this
// drive.
std::filesystem::path whole_path(const std::filesystem::path& path, const std::filesystem::path& base = {});
// The same, with links followed as far as the path exists.
std::filesystem::path real_path(const std::filesystem::path& path, const std::filesystem::path& base = {});

// Holds a file against every other FileLock, and makes it if need be. The system lets go of it however the
// program ends.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  bool is_held() const { return handle_ != -1; }

 private:
  intptr_t handle_ = -1;
};

}  // namespace odori
