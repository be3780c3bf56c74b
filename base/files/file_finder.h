#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace odori {

// Each way that a stored name may have been meant, folded, the likeliest first. It may be in an East Asian
// code page, or have been garbled by an unzipper that took it for another.
std::vector<std::string> readings_of_name(std::string_view stored);

// With slashes: the path, then each tail of it, for when it is absolute on the author's computer.
// "C:\miku\a.png" gives that, then "miku/a.png", then "a.png".
std::vector<std::string> tails_of_path(std::string_view written_path);

// What follows its last slash of either kind.
inline std::string_view last_name_in(std::string_view written_path) {
  return written_path.substr(written_path.find_last_of("/\\") + 1);
}

// Finds the files that a model names as Windows would: with either slash and in any letter case.
class FileFinder {
 public:
  explicit FileFinder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // Tries each of its tails.
  std::optional<std::filesystem::path> find(std::string_view written_path);
  // Tries only the whole of it, which has forward slashes.
  std::optional<std::filesystem::path> follow(std::string_view relative_path);

 private:
  using Listing = std::map<std::string, std::filesystem::path>;  // By folded name.

  const Listing& listing_of(const std::filesystem::path& folder);

  std::filesystem::path folder_;
  std::map<std::filesystem::path, Listing> listings_;
};

}  // namespace odori
