#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace odori {

// Finds the files that a model names as Windows would: with either slash and in any letter case.
class FileFinder {
 public:
  explicit FileFinder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // If the path leads nowhere, as when it is absolute on the author's computer, its tail is tried:
  // for "C:\miku\tex\a.png", that is "miku/tex/a.png", then "tex/a.png", then "a.png".
  std::optional<std::filesystem::path> find(std::string_view written_path);

 private:
  using Listing = std::map<std::string, std::filesystem::path>;  // By folded name.

  std::optional<std::filesystem::path> follow(std::string_view relative_path);
  const Listing& listing_of(const std::filesystem::path& folder);

  std::filesystem::path folder_;
  std::map<std::filesystem::path, Listing> listings_;
};

}  // namespace odori
