#include "base/os/files.h"

#include <array>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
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
  constexpr std::array kModes{"wbe", "wbxe"};
  return std::fopen(path.c_str(), kModes[static_cast<size_t>(use)]);
}

bool can_write_in(const std::filesystem::path& folder) { return access(folder.c_str(), W_OK) == 0; }

// The superuser may write to anything, so the mode is looked at too.
bool is_read_only(const std::filesystem::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 &&
         ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(path.c_str(), W_OK) != 0);
}

void copy_access(const std::filesystem::path& from, const std::filesystem::path& to) {
  struct stat status {};
  if (stat(from.c_str(), &status) != 0) return;
  if (chown(to.c_str(), status.st_uid, status.st_gid) != 0)
    std::ignore = chown(to.c_str(), -1, status.st_gid);
  chmod(to.c_str(), status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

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
