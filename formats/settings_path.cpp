#include "formats/settings_path.h"

#include <fmt/format.h>

#include "base/files/file_io.h"
#include "base/files/saved_file.h"
#include "base/files/user_folders.h"
#include "base/os/files.h"
#include "base/text.h"
#include "formats/archive/archive.h"

namespace odori {
namespace {

// It stays the same when the file on disk is moved or renamed.
std::string fingerprint_of_contents(const PlaceInArchive& place) {
  constexpr size_t kTellingBytes = 65'536;
  std::error_code unknown;
  return fingerprint_of(fmt::format("{} {} {}", place.inner,
                                    std::filesystem::file_size(place.archive, unknown),
                                    as_text(read_start_of_file(place.archive, kTellingBytes))));
}

// Such a file is named for both the place and the contents of its model, so that it is found again after
// either has changed. Those of 0.1.0 are named for the place alone.
std::filesystem::path path_in_data_folder(const std::string& place, const std::string& contents,
                                          const char* extension) {
  std::filesystem::path by_contents;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(own_data_folder(), error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = path_to_text(entry->path().filename());
    if (name.starts_with(place) && name.ends_with(extension)) return entry->path();
    if (name.ends_with('-' + contents + extension)) by_contents = std::max(by_contents, entry->path());
  }
  return by_contents.empty() ? own_data_folder() / (place + '-' + contents + extension) : by_contents;
}

}  // namespace

std::filesystem::path settings_path_for(const std::filesystem::path& path, const char* extension) {
  std::error_code absent;
  const bool is_on_disk = std::filesystem::is_regular_file(path, absent);
  const std::optional<PlaceInArchive> source = is_on_disk ? PlaceInArchive{path} : place_in_archive(path);
  if (!source) return {};
  const std::filesystem::path beside = std::filesystem::path(path).replace_extension(extension);
  const std::filesystem::path whole = whole_path(beside);
  const bool stays_beside =
      is_on_disk && (std::filesystem::exists(beside, absent) || can_write_in(whole.parent_path()));
  if (stays_beside || own_data_folder().empty()) return is_on_disk ? beside : std::filesystem::path();
  return path_in_data_folder(fingerprint_of(path_to_text(whole)), fingerprint_of_contents(*source),
                             extension);
}

}  // namespace odori
