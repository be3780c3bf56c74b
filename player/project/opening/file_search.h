// How a scene file names the files that it uses, and finds them again.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "player/project/opening/namesakes.h"

namespace odori {

// From `folder`, with forward slashes, and without the user's name.
std::string relative_name(const std::filesystem::path& file, const std::filesystem::path& folder);

// What the user has said about files that were gone.
struct SearchHints {
  std::map<std::string, std::filesystem::path> replacements;  // By the name that the scene has.
  std::vector<std::filesystem::path> folders;
  std::filesystem::path mmd_folder;  // The one with UserFile in it. Only MMD's projects look there.
};

struct FoundFile {
  std::filesystem::path path;
  bool has_moved = false;  // It was found by its name alone, so it may be another.
};

class FileSearch {
 public:
  // `saved_in` is where the scene was when it was saved, or empty.
  FileSearch(const std::filesystem::path& scene_folder, std::filesystem::path saved_in, SearchHints hints);

  // The name may lead into a zip, or end in a clip. Of several namesakes, it takes the one whose folders have
  // the same names too, and nothing if that leaves a tie.
  std::optional<FoundFile> find(const std::string& name);

 private:
  std::optional<FoundFile> find_file(const std::string& name, const std::string& slashed);
  std::optional<std::filesystem::path> best_namesake(const std::filesystem::path& name);

  std::filesystem::path scene_folder_;
  std::filesystem::path saved_in_;
  SearchHints hints_;
  std::optional<Namesakes> namesakes_;  // Listed on first use.
};

}  // namespace odori
