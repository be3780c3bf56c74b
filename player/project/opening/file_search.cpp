#include "player/project/opening/file_search.h"

#include <algorithm>

#include "base/files/file_finder.h"
#include "base/files/private_path.h"
#include "base/os/files.h"
#include "base/text.h"
#include "formats/archive/archive.h"
#include "formats/asset.h"

namespace odori {

namespace {

using Path = std::filesystem::path;

// The file on disk, and the way on into it if it is an archive.
std::pair<Path, Path> split_at_archive(const Path& name) {
  std::pair<Path, Path> halves{name, {}};
  for (Path outer = name.parent_path(); outer.has_relative_path(); outer = outer.parent_path()) {
    if (has_archive_extension(path_to_text(outer))) halves = {outer, name.lexically_relative(outer)};
  }
  return halves;
}

Path joined(const Path& outer, const Path& inner) { return inner.empty() ? outer : outer / inner; }

std::optional<Path> find_exactly(const Path& folder, const Path& name) {
  std::error_code absent;
  Path path = whole_path(name, folder);
  if (std::filesystem::is_regular_file(path, absent) || place_in_archive(path)) return path;
  // Copying to another system may have changed how it is spelt.
  const auto [outer, inner] = split_at_archive(path);
  const std::optional<Path> found = FileFinder(path.root_path()).follow(path_to_text(outer));
  return found ? std::optional(joined(*found, inner)) : std::nullopt;
}

// Whether the way from `folder` to `file` would spell out the name of the home folder.
bool leads_into_home(const Path& folder, const Path& file) {
  return without_user_name(file).starts_with('~') && !without_user_name(real_path(folder)).starts_with('~');
}

}  // namespace

std::string relative_name(const Path& file, const Path& folder) {
  // A link inside the folder moves with it, but ".." goes by where the folder really is.
  const Path relative = whole_path(file).lexically_relative(whole_path(folder));
  if (!relative.empty() && *relative.begin() != ".." && !leads_into_home(folder, whole_path(file)))
    return without_user_name(relative);
  const Path real = real_path(file.parent_path()) / file.filename();
  return without_user_name(leads_into_home(folder, real) ? real
                                                         : real.lexically_proximate(real_path(folder)));
}

FileSearch::FileSearch(const Path& scene_folder, Path saved_in, SearchHints hints)
    : scene_folder_(real_path(scene_folder)), saved_in_(std::move(saved_in)), hints_(std::move(hints)) {}

std::optional<FoundFile> FileSearch::find(const std::string& name) {
  std::string slashed = name;
  std::ranges::replace(slashed, '\\', '/');
  const std::string clip = split_at_clip(path_from_text(slashed)).second;
  slashed.resize(slashed.size() - clip.size());
  std::optional<FoundFile> found = find_file(name, slashed);
  if (found) found->path += path_from_text(clip);
  return found;
}

std::optional<FoundFile> FileSearch::find_file(const std::string& name, const std::string& slashed) {
  const Path wanted = path_from_text(slashed);
  const auto [outer, inner] = split_at_archive(wanted);
  if (const auto given = hints_.replacements.find(name); given != hints_.replacements.end())
    return FoundFile{is_archive_file(given->second)
                         ? given->second / (inner.empty() ? wanted.filename() : inner)
                         : given->second};
  for (const Path* folder : {&scene_folder_, &saved_in_}) {
    // A folder may really be called "~".
    for (const Path& way : {wanted, with_user_name(slashed)}) {
      if (auto path = folder->empty() ? std::nullopt : find_exactly(*folder, way)) return FoundFile{*path};
    }
  }
  if (const auto path = best_namesake(outer)) return FoundFile{joined(*path, inner), true};
  // The archive may have been unpacked.
  if (const auto path = inner.empty() ? std::nullopt : best_namesake(inner)) return FoundFile{*path, true};
  return std::nullopt;
}

std::optional<Path> FileSearch::best_namesake(const Path& name) {
  if (!namesakes_) {
    std::vector<Path> folders(hints_.folders.rbegin(), hints_.folders.rend());
    folders.push_back(scene_folder_);
    namesakes_.emplace(folders);
  }
  const auto found = namesakes_->of(name);
  if (found.empty() || (found.size() > 1 && found[0].first == found[1].first)) return std::nullopt;
  return found.front().second;
}

}  // namespace odori
