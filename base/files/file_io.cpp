#include "base/files/file_io.h"

#include <cerrno>
#include <fstream>
#include <random>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "base/os/files.h"
#include "base/problems.h"
#include "base/text.h"
#include "base/translation.h"

namespace odori {
namespace {

std::error_code last_system_error() { return {errno, std::generic_category()}; }

}  // namespace

Bytes read_file(const std::filesystem::path& path) {
  const auto failure = [&](std::string_view cause) {
    return Error(about_file(path, tr_format("cannot be read: {}", cause)));
  };
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(path, error);
  if (error) throw failure(describe_system_error(error));
  if (is_directory(status)) throw failure(tr("it is a folder; open the files inside it"));
  if (!is_regular_file(status)) throw failure(tr("it is not an ordinary file"));
  const uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw failure(describe_system_error(error));
  if (mebibytes(size) > kFileLimit.most) throw failure(describe_excess(kFileLimit, mebibytes(size)));

  Bytes bytes(size);
  std::ifstream stream(path, std::ios::binary);
  stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
  if (!stream) throw failure(describe_system_error(last_system_error()));
  return bytes;
}

Bytes read_start_of_file(const std::filesystem::path& path, size_t most) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return {};
  Bytes bytes(most);
  std::ifstream stream(path, std::ios::binary);
  stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
  bytes.resize(stream.gcount());
  return bytes;
}

OutputFile::OutputFile(const std::filesystem::path& path) : path_(path) {
  std::error_code absent;
  const std::filesystem::file_status status = std::filesystem::status(path, absent);
  if (is_device(path) || is_directory(status)) {
    // Renaming over /dev/null would replace it. A folder fails here, with the right message.
    stream_ = open_file(path, FileUse::kOverwrite);
    if (!stream_) fail(last_system_error());
    return;
  }
  if (exists(status)) path_ = real_path(path);  // Write through a link, and keep it.
  if (is_read_only(path_)) throw Error(about_file(path, tr("this file is read-only; choose another name")));
  if (const std::error_code obstacle = obstacle_to_replacing(path_)) fail(obstacle);
  temporary_ = path_.parent_path() / fmt::format(".odori-{:08x}.tmp", std::random_device{}());
  const auto create = [this] {
    stream_ = open_file(temporary_, FileUse::kCreate);
    if (!stream_) fail(last_system_error());
  };
  cleanup_.emplace(create, [this] { remove_temporary(); });
  copy_access(path_, temporary_);
}

OutputFile::~OutputFile() {
  if (stream_) std::fclose(stream_);
  if (cleanup_) remove_temporary();
}

void OutputFile::remove_temporary() const {
  std::error_code absent;
  std::filesystem::remove(temporary_, absent);
}

void OutputFile::write(ByteView bytes) {
  if (bytes.empty()) return;
  if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail(last_system_error());
}

// On Windows, a virus scanner holds a new file for a moment, and nothing can be renamed while it does.
void OutputFile::commit(IfBlocked if_blocked) {
  constexpr std::chrono::milliseconds kLongestPause(1500);
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail(last_system_error());
  if (temporary_.empty()) return;
  std::error_code error = replace_file(path_, temporary_);
  for (std::chrono::milliseconds pause(10); error && pause < kLongestPause; pause *= 2) {
    std::this_thread::sleep_for(pause);
    error = replace_file(path_, temporary_);
  }
  if (!error) return;
  if (if_blocked == IfBlocked::kDiscard || !time_of_writing(temporary_)) fail(error);
  throw Error(about_file(path_, tr_format("cannot be written: {}; it was kept as {}",
                                          describe_system_error(error), path_to_text(keep_beside()))));
}

// Returns where it now is. A file that is held can still be copied, and failing even that it stays as it is.
std::filesystem::path OutputFile::keep_beside() {
  std::filesystem::path other = free_name_like(path_);
  std::error_code error;
  if (!replace_file(other, temporary_) || std::filesystem::copy_file(temporary_, other, error)) return other;
  std::filesystem::remove(other, error);
  cleanup_.reset();
  return temporary_;
}

std::filesystem::path free_name_like(const std::filesystem::path& path) {
  std::filesystem::path name = path;
  std::error_code absent;
  for (int number = 2; exists(std::filesystem::symlink_status(name, absent)); ++number)
    name.replace_filename(path.stem() += fmt::format(" ({})", number)) += path.extension();
  return name;
}

void OutputFile::fail(std::error_code cause) const {
  throw Error(about_file(path_, tr_format("cannot be written: {}", describe_system_error(cause))));
}

std::optional<std::filesystem::file_time_type> time_of_writing(const std::filesystem::path& path) {
  std::error_code absent;
  const auto time = std::filesystem::last_write_time(path, absent);
  return absent ? std::nullopt : std::optional(time);
}

void require_writable(const std::filesystem::path& path) {
  // Opening a pipe would be seen at its other end.
  if (!is_device(path)) const OutputFile trial(path);
}

void write_file(const std::filesystem::path& path, ByteView bytes, OutputFile::IfBlocked if_blocked) {
  OutputFile file(path);
  file.write(bytes);
  file.commit(if_blocked);
}

}  // namespace odori
