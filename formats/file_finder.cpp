#include "formats/file_finder.h"

#include <algorithm>

#include "formats/text.h"

namespace odori {

std::optional<std::filesystem::path> FileFinder::find(std::string_view written_path) {
  constexpr size_t kLongestPath = 1024;
  if (written_path.size() > kLongestPath) return std::nullopt;
  // The path is UTF-8 by now. In CP932, the second byte of 表 would pass for a backslash.
  std::string path(trim(written_path));
  std::ranges::replace(path, '\\', '/');
  for (std::string_view tail = path;; tail.remove_prefix(tail.find('/') + 1)) {
    if (auto found = follow(tail)) return found;
    if (tail.find('/') == std::string_view::npos) return std::nullopt;
  }
}

std::optional<std::filesystem::path> FileFinder::follow(std::string_view relative_path) {
  std::filesystem::path place = folder_.empty() ? "." : folder_;
  std::error_code absent;
  for (const std::filesystem::path& part : path_from_text(relative_path).relative_path()) {
    if (std::filesystem::exists(place / part, absent)) {
      place /= part;
      continue;
    }
    const Listing& listing = listing_of(place);
    const auto match = listing.find(fold_file_name(path_to_text(part)));
    if (match == listing.end()) return std::nullopt;
    place = match->second;
  }
  if (!std::filesystem::is_regular_file(place, absent)) return std::nullopt;
  return place;
}

const FileFinder::Listing& FileFinder::listing_of(const std::filesystem::path& folder) {
  const auto [place, is_new] = listings_.try_emplace(folder);
  Listing& listing = place->second;
  if (!is_new) return listing;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const auto [match, is_first] =
        listing.try_emplace(fold_file_name(path_to_text(entry->path().filename())), entry->path());
    // Of two names that differ only in case, take the same one whatever order the disk lists them in.
    if (!is_first) match->second = std::min(match->second, entry->path());
  }
  return listing;
}

}  // namespace odori
