#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>

#include "base/bytes.h"
#include "base/os/interruption.h"

namespace odori {

// Throws an Error that names the file.
Bytes read_file(const std::filesystem::path& path);

// Empty if it is no ordinary file, or cannot be read.
Bytes read_start_of_file(const std::filesystem::path& path, size_t most);

// Nothing if there is no such file.
std::optional<std::filesystem::file_time_type> time_of_writing(const std::filesystem::path& path);

// Writes to a temporary file beside `path`, which takes that name only at commit(). A failure, an
// interruption or a crash therefore leaves what was there. A file that is replaced keeps its mode, and a
// read-only one is refused. Every member throws an Error that names the file.
class OutputFile {
 public:
  // What becomes of a finished file that cannot be given its name.
  enum class IfBlocked : uint8_t { kKeepBeside, kDiscard };

  explicit OutputFile(const std::filesystem::path& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  // For another program to write to instead, before commit().
  const std::filesystem::path& path_being_written() const { return temporary_.empty() ? path_ : temporary_; }

  void write(ByteView bytes);
  void commit(IfBlocked if_blocked = IfBlocked::kKeepBeside);

 private:
  void remove_temporary() const;
  std::filesystem::path keep_beside();
  [[noreturn]] void fail(std::error_code cause) const;

  std::filesystem::path path_;
  std::filesystem::path temporary_;  // Empty when writing straight to a device or pipe.
  std::FILE* stream_ = nullptr;
  std::optional<Cleanup> cleanup_;  // For as long as the temporary file is to be removed.
};

// The first of "name.ext", "name (2).ext" and so on that no file has.
std::filesystem::path free_name_like(const std::filesystem::path& path);

// For a long job to find out first. Throws an Error that names the file.
void require_writable(const std::filesystem::path& path);

void write_file(const std::filesystem::path& path, ByteView bytes,
                OutputFile::IfBlocked if_blocked = OutputFile::IfBlocked::kKeepBeside);

}  // namespace odori
