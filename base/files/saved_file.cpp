#include "base/files/saved_file.h"

#include <fmt/format.h>

#include "base/os/files.h"
#include "base/problems.h"
#include "base/text.h"
#include "base/translation.h"

namespace odori {
namespace {

Bytes read_saved_file(const std::filesystem::path& path) {
  std::error_code absent;
  const uintmax_t size = std::filesystem::file_size(path, absent);
  return absent ? Bytes{} : read_start_of_file(path, std::min<uintmax_t>(size, kTextFileLimit.most << 20));
}

// Outside a string, a slash can only begin a comment.
bool has_comments(std::string_view json) {
  bool is_in_string = false;
  for (size_t at = 0; at < json.size(); ++at) {
    if (json[at] == '"') is_in_string = !is_in_string;
    if (json[at] == '/' && !is_in_string) return true;
    if (json[at] == '\\') ++at;
  }
  return false;
}

}  // namespace

std::filesystem::path back_up(const std::filesystem::path& path) {
  std::filesystem::path backup = free_name_like(std::filesystem::path(path) += ".bak");
  OutputFile copy(backup);
  copy_access(path, copy.path_being_written());
  copy.write(read_file(path));
  copy.commit();
  return backup;
}

std::optional<std::filesystem::path> save_json(const std::filesystem::path& path, std::string_view text,
                                               OutputFile::IfBlocked if_blocked) {
  OutputFile file(path);
  file.write(as_bytes(text));
  std::string old_text = decode_text_file(as_text(read_saved_file(path)));
  const std::string_view heading = text.substr(0, text.find('\n'));
  if (heading.starts_with("//") && trim(old_text.substr(0, old_text.find('\n'))) == heading)
    old_text.erase(0, heading.size());
  auto backup = has_comments(old_text) ? std::optional(back_up(path)) : std::nullopt;
  file.commit(if_blocked);
  return backup;
}

std::string describe_backup(const std::filesystem::path& backup) {
  return about_file(backup, tr("this is the file as it was, with the comments that saving leaves out"));
}

// FNV-1a.
std::string fingerprint_of(std::string_view bytes) {
  uint64_t hash = 0xCBF29CE484222325;
  for (const char c : bytes) hash = (hash ^ static_cast<uint8_t>(c)) * 0x100000001B3;
  return fmt::format("{:016x}", hash);
}

FileVersion FileVersion::now(const std::filesystem::path& path) {
  FileVersion version;
  version.written_at_ = time_of_writing(path);
  if (version.written_at_) version.fingerprint_ = fingerprint_of(as_text(read_saved_file(path)));
  return version;
}

bool FileVersion::is_outdated_by(const std::filesystem::path& path) const {
  const auto time = time_of_writing(path);
  return time && time != written_at_ && now(path).fingerprint_ != fingerprint_;
}

}  // namespace odori
