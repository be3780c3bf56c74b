#pragma once

#include <filesystem>
#include <map>
#include <vector>

namespace odori {

// Files by their names alone, for finding one that has moved.
class Namesakes {
 public:
  // All that is in and below these folders, the nearest first, up to a limit.
  explicit Namesakes(const std::vector<std::filesystem::path>& folders = {});

  void add(const std::filesystem::path& file);

  // Each with how many names it has in common with `wanted`, counting from the file's own. The most alike
  // come first.
  std::vector<std::pair<int, std::filesystem::path>> of(const std::filesystem::path& wanted) const;

 private:
  std::multimap<std::string, std::filesystem::path> files_;  // By folded name.
};

}  // namespace odori
