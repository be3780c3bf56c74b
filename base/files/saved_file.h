// Writing odori's own JSON files, which people also edit by hand and with other programs.
#pragma once

#include "base/files/file_io.h"

namespace odori {

// Copies a file to a free name beside it, and returns that. Throws an Error.
std::filesystem::path back_up(const std::filesystem::path& path);

// Comments are not kept. So if the file that is replaced has any but odori's own heading, it is first copied
// to a backup, whose path is returned. Throws an Error.
std::optional<std::filesystem::path> save_json(
    const std::filesystem::path& path, std::string_view text,
    OutputFile::IfBlocked if_blocked = OutputFile::IfBlocked::kKeepBeside);

// The line that tells the user of it.
std::string describe_backup(const std::filesystem::path& backup);

// It stays the same from one build to the next, as std::hash need not.
std::string fingerprint_of(std::string_view bytes);

// A file's contents as they were at some time.
class FileVersion {
 public:
  // It matches no file.
  FileVersion() = default;
  explicit FileVersion(std::string fingerprint) : fingerprint_(std::move(fingerprint)) {}
  static FileVersion now(const std::filesystem::path& path);

  const std::string& fingerprint() const { return fingerprint_; }

  // Whether there is a file at `path` that holds something else. It reads the file only if that has been
  // written to.
  bool is_outdated_by(const std::filesystem::path& path) const;

 private:
  std::string fingerprint_;
  std::optional<std::filesystem::file_time_type> written_at_;
};

}  // namespace odori
