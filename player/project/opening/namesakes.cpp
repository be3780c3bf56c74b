#include "player/project/opening/namesakes.h"

#include <algorithm>
#include <deque>
#include <set>

#include "base/os/files.h"
#include "base/text.h"

namespace odori {
namespace {

std::string folded_name(const std::filesystem::path& path) {
  return fold_file_name(path_to_text(path.filename()));
}

int names_in_common(std::filesystem::path a, std::filesystem::path b) {
  int count = 0;
  for (; a.has_relative_path() && folded_name(a) == folded_name(b); ++count) {
    a = a.parent_path();
    b = b.parent_path();
  }
  return count;
}

}  // namespace

// Breadth first, so that a scene in the home folder still finds what is near it.
Namesakes::Namesakes(const std::vector<std::filesystem::path>& folders) {
  constexpr size_t kMostEntries = 50'000;
  std::deque<std::filesystem::path> waiting;
  for (const std::filesystem::path& folder : folders) waiting.push_back(real_path(folder));
  for (size_t seen = 0; !waiting.empty() && seen < kMostEntries; waiting.pop_front()) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(waiting.front(), error), end; !error && entry != end;
         entry.increment(error), ++seen) {
      std::error_code absent;
      if (path_to_text(entry->path().filename()).starts_with('.')) continue;
      if (!entry->is_directory(absent)) {
        add(entry->path());
      } else if (!entry->is_symlink(absent)) {
        waiting.push_back(entry->path());
      }
    }
  }
}

void Namesakes::add(const std::filesystem::path& file) { files_.emplace(folded_name(file), file); }

std::vector<std::pair<int, std::filesystem::path>> Namesakes::of(const std::filesystem::path& wanted) const {
  std::set<std::pair<int, std::filesystem::path>> found;
  for (auto [entry, end] = files_.equal_range(folded_name(wanted)); entry != end; ++entry)
    found.emplace(names_in_common(wanted, entry->second), entry->second);
  std::vector ranked(found.begin(), found.end());
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& namesake) { return namesake.first; });
  return ranked;
}

}  // namespace odori
