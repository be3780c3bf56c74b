// Finding the files of one of MMD's projects, whose paths are mostly those of another computer.
#pragma once

#include "base/files/file_finder.h"
#include "formats/archive/archive.h"
#include "player/project/opening/file_search.h"

namespace odori {

// In the first code page that can read all of it, with forward slashes.
std::string decode_project_path(std::string_view stored);

// The folder above the UserFile that the file lies in. It is empty if there is none.
std::filesystem::path mmd_folder_of(const std::filesystem::path& file);

// It looks only in the project's archive, in and above its folder and those of the hints, and on this
// computer's lettered drives. A path that names a server is never opened.
class ProjectSearch {
 public:
  ProjectSearch(const std::filesystem::path& project, SearchHints hints, ArchiveCache& archives);

  // The files that a stored path may mean, the likeliest first. There is only one if more than its name
  // agrees.
  std::vector<FoundFile> find(std::string_view stored);

 private:
  void add_roots(std::filesystem::path folder);
  std::optional<std::filesystem::path> follow_tails(const std::vector<std::string>& tails);
  std::vector<FoundFile> find_reading(const std::string& path);
  std::vector<FoundFile> find_by_name(const std::string& path, const std::string& name);

  std::filesystem::path folder_;  // On disk: the project's, or its archive's.
  SearchHints hints_;
  std::vector<std::pair<std::filesystem::path, FileFinder>> roots_;
  Namesakes archived_;
  std::optional<Namesakes> on_disk_;  // Listed on first use.
};

}  // namespace odori
