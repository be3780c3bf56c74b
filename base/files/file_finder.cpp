#include "base/files/file_finder.h"

#include <algorithm>

#include "base/code_page.h"
#include "base/os/files.h"
#include "base/text.h"

namespace odori {

std::vector<std::string> readings_of_name(std::string_view stored) {
  using enum CodePage;
  std::vector<std::string> readings;
  const auto read_bytes = [&](std::string_view bytes) {
    for (const CodePage page : {kUtf8, kCp932, kGbk, kCp949, kBig5}) {
      const std::string text = decode(bytes, page);
      if (!has_undecoded(text)) readings.push_back(fold_file_name(text));
    }
  };
  if (is_ascii(stored)) return {fold_file_name(stored)};
  read_bytes(stored);
  if (!is_utf8(stored)) return readings;
  for (const CodePage mistaken : {kGbk, kCp949, kBig5, kCp932, kCp437, kCp866, kLatin1}) {
    if (const auto bytes = encode_exactly(stored, mistaken)) read_bytes(*bytes);
  }
  return readings;
}

std::vector<std::string> tails_of_path(std::string_view written_path) {
  constexpr size_t kLongestPath = 1024;
  if (written_path.size() > kLongestPath) return {};
  // The path is UTF-8 by now. In CP932, the second byte of 表 would pass for a backslash.
  std::vector<std::string> tails{std::string(trim(written_path))};
  std::ranges::replace(tails.back(), '\\', '/');
  while (tails.back().find('/') != std::string::npos)
    tails.push_back(tails.back().substr(tails.back().find('/') + 1));
  return tails;
}

std::optional<std::filesystem::path> FileFinder::find(std::string_view written_path) {
  for (const std::string& tail : tails_of_path(written_path)) {
    if (auto found = follow(tail)) return found;
  }
  return std::nullopt;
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
  std::vector<std::filesystem::path> paths;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    paths.push_back(entry->path());
  // Of two names that differ only in case, take the same one whatever order the disk lists them in.
  std::ranges::sort(paths);
  for (const std::filesystem::path& path : paths)
    listing.emplace(fold_file_name(path_to_text(path.filename())), path);
  for (const std::filesystem::path& path : paths) {
    for (const std::string& reading : readings_of_name(path_bytes(path.filename())))
      listing.emplace(reading, path);
  }
  return listing;
}

}  // namespace odori
