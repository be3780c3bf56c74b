#include "os/files.h"

#include <array>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace odori {
namespace {

std::filesystem::path from_the_root(const std::filesystem::path& path) {
  std::error_code no_working_folder;
  return path.empty() ? std::filesystem::current_path(no_working_folder)
                      : std::filesystem::absolute(path, no_working_folder);
}

}  // namespace

std::FILE* open_file(const std::filesystem::path& path, FileUse use) {
  constexpr std::array kModes{"rb", "wb", "wbx"};
  return std::fopen(path.c_str(), kModes[static_cast<size_t>(use)]);
}

bool can_write_in(const std::filesystem::path& folder) { return access(folder.c_str(), W_OK) == 0; }

bool is_device(const std::filesystem::path& path) {
  std::error_code absent;
  return std::filesystem::is_other(path, absent);
}

std::error_code replace_file(const std::filesystem::path& path, const std::filesystem::path& successor) {
  std::error_code error;
  std::filesystem::rename(successor, path, error);
  return error;
}

std::error_code obstacle_to_replacing(const std::filesystem::path& /*path*/) { return {}; }

std::string path_bytes(const std::filesystem::path& path) { return path.generic_string(); }

std::filesystem::path whole_path(const std::filesystem::path& path, const std::filesystem::path& base) {
  return from_the_root(base / path).lexically_normal();
}

std::filesystem::path real_path(const std::filesystem::path& path, const std::filesystem::path& base) {
  std::error_code unreadable;
  const std::filesystem::path real =
      std::filesystem::weakly_canonical(from_the_root(base / path), unreadable);
  return unreadable ? whole_path(path, base) : real;
}

FileLock::FileLock(const std::filesystem::path& path) {
  const int file = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (file < 0) return;
  if (flock(file, LOCK_EX | LOCK_NB) == 0) {
    handle_ = file;
  } else {
    close(file);
  }
}

FileLock::~FileLock() {
  if (is_held()) close(static_cast<int>(handle_));
}

}  // namespace odori
