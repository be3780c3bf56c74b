#include "player/media/video_parts.h"

#include <cassert>

#include <fmt/format.h>

#include "base/files/saved_file.h"
#include "base/files/user_folders.h"
#include "base/os/files.h"
#include "base/text.h"

namespace odori {

VideoParts::VideoParts(const std::filesystem::path& video, const std::string& fingerprint) {
  constexpr std::chrono::days kLongestKept(14);
  assert(!own_data_folder().empty());
  const std::string prefix = fingerprint_of(path_to_text(whole_path(video))) + '-';
  folder_ = own_data_folder() / "unfinished" / (prefix + fingerprint);
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder_.parent_path(), error), end; !error && entry != end;
       entry.increment(error)) {
    const auto now = std::filesystem::file_time_type::clock::now();
    const bool is_outdated = path_to_text(entry->path().filename()).starts_with(prefix) ||
                             now - time_of_writing(entry->path()).value_or(now) > kLongestKept;
    if (std::error_code stays; is_outdated && entry->path() != folder_)
      std::filesystem::remove_all(entry->path(), stays);
  }
  std::filesystem::create_directories(folder_, error);
  require_writable(folder_ / "list");
}

std::filesystem::path VideoParts::path_of(size_t part) const { return folder_ / fmt::format("part{}", part); }

size_t VideoParts::count_finished() const {
  size_t count = 0;
  // A power cut may leave one empty.
  while (!read_start_of_file(path_of(count), 1).empty()) ++count;
  return count;
}

std::filesystem::path VideoParts::write_list(size_t parts, Seconds seconds) const {
  std::string list;
  for (size_t part = 0; part < parts; ++part) {
    list += fmt::format("file {}\n", path_to_text(path_of(part).filename()));
    if (part + 1 < parts) list += fmt::format("duration {:.6f}\n", seconds);
  }
  write_file(folder_ / "list", as_bytes(list));
  return folder_ / "list";
}

void VideoParts::discard() const {
  std::error_code stays;
  std::filesystem::remove_all(folder_, stays);
}

}  // namespace odori
