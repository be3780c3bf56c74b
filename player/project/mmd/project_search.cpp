#include "player/project/mmd/project_search.h"

#include <algorithm>

#include "base/code_page.h"
#include "base/os/files.h"
#include "base/text.h"

namespace odori {
namespace {

// A project is in the code page of the Windows that saved it, and does not say which that was.
std::vector<std::string> readings_of_path(std::string_view stored) {
  std::vector<std::string> readings;
  for (const CodePage page : kEastAsianPages) {
    std::string text = decode(stored, page);
    // Only now, as the second byte of ソ or 表 is that of a backslash.
    std::ranges::replace(text, '\\', '/');
    if (!has_undecoded(text) && std::ranges::count(readings, text) == 0) readings.push_back(std::move(text));
  }
  if (readings.empty()) readings.push_back(tails_of_path(decode(stored, CodePage::kCp932)).front());
  return readings;
}

bool is_on_a_drive(std::string_view path) { return path.size() > 3 && path.substr(1, 2) == ":/"; }

}  // namespace

std::string decode_project_path(std::string_view stored) { return readings_of_path(stored).front(); }

std::filesystem::path mmd_folder_of(const std::filesystem::path& file) {
  for (std::filesystem::path folder = whole_path(file); folder.has_relative_path();
       folder = folder.parent_path()) {
    if (fold_file_name(path_to_text(folder.filename())) == "userfile") return folder.parent_path();
  }
  return {};
}

ProjectSearch::ProjectSearch(const std::filesystem::path& project, SearchHints hints, ArchiveCache& archives)
    : hints_(std::move(hints)) {
  const std::optional<PlaceInArchive> place = place_in_archive(project);
  folder_ = real_path((place ? place->archive : project).parent_path());
  if (const std::optional<ArchivedFile> inner = archives.locate(project)) {
    for (const size_t file : inner->archive->files()) archived_.add(inner->archive->path_of(file));
  }
  add_roots(folder_);
  for (const std::filesystem::path& folder : hints_.folders) add_roots(real_path(folder));
  if (!hints_.mmd_folder.empty()) add_roots(real_path(hints_.mmd_folder));
}

void ProjectSearch::add_roots(std::filesystem::path folder) {
  for (; std::ranges::count(roots_, folder, &decltype(roots_)::value_type::first) == 0;
       folder = folder.parent_path())
    roots_.emplace_back(folder, FileFinder(folder));
}

std::optional<std::filesystem::path> ProjectSearch::follow_tails(const std::vector<std::string>& tails) {
  for (const std::string& tail : tails) {
    for (auto& [folder, finder] : roots_) {
      if (const auto found = finder.follow(tail)) return found->lexically_normal();
    }
  }
  return std::nullopt;
}

std::vector<FoundFile> ProjectSearch::find(std::string_view stored) {
  if (const auto given = hints_.replacements.find(decode_project_path(stored));
      given != hints_.replacements.end())
    return {{given->second}};
  for (const std::string& reading : readings_of_path(stored)) {
    if (std::vector<FoundFile> found = find_reading(reading); !found.empty()) return found;
  }
  return {};
}

std::vector<FoundFile> ProjectSearch::find_reading(const std::string& path) {
  std::vector<std::string> tails = tails_of_path(path);
  if (tails.empty() || tails.back().empty()) return {};
  std::vector<FoundFile> found;
  for (const auto& [likeness, file] : archived_.of(path_from_text(path))) {
    if (likeness > 1) return {{file}};
    found.push_back({file});
  }
  if (!found.empty()) return found;

  std::error_code absent;
  if (const std::filesystem::path whole = path_from_text(path);
      is_on_a_drive(path) && whole.is_absolute() && std::filesystem::is_regular_file(whole, absent))
    return {{whole}};
  const std::string name = tails.back();
  tails.pop_back();
  if (const auto file = follow_tails(tails)) return {{*file}};
  return find_by_name(path, name);
}

std::vector<FoundFile> ProjectSearch::find_by_name(const std::string& path, const std::string& name) {
  if (!on_disk_) {
    std::vector<std::filesystem::path> folders = hints_.folders;
    folders.push_back(folder_);
    for (const std::filesystem::path& mmd : {mmd_folder_of(folder_), hints_.mmd_folder}) {
      if (!mmd.empty()) folders.push_back(mmd / "UserFile");
    }
    on_disk_.emplace(folders);
  }
  const auto namesakes = on_disk_->of(path_from_text(path));
  if (!namesakes.empty() && namesakes.front().first > 1) return {{namesakes.front().second}};

  std::vector<FoundFile> found;
  const auto add = [&](const std::optional<std::filesystem::path>& file) {
    if (file && std::ranges::count(found, *file, &FoundFile::path) == 0)
      found.push_back({*file, file->parent_path() != folder_});
  };
  add(roots_.front().second.follow(name));
  for (const char* usual : {"UserFile/Model/", "UserFile/Accessory/", "UserFile/Wave/"})
    add(follow_tails({usual + name}));
  for (const auto& [likeness, file] : namesakes) add(file);
  add(follow_tails({name}));
  return found;
}

}  // namespace odori
