#include "formats/archive/archive.h"

#include <algorithm>
#include <array>

#include "base/code_page.h"
#include "base/files/file_finder.h"
#include "base/files/file_io.h"
#include "base/text.h"
#include "base/translation.h"

namespace odori {
namespace {

// Some tools write backslashes, a leading slash or "./".
std::string tidy_name(std::string name) {
  std::ranges::replace(name, '\\', '/');
  std::string tidy;
  for (size_t start = 0, end = 0; start < name.size(); start = end + 1) {
    end = std::min(name.find('/', start), name.size());
    const std::string_view part = std::string_view(name).substr(start, end - start);
    if (!part.empty() && part != ".") (tidy += tidy.empty() ? "" : "/") += part;
  }
  return tidy;
}

// A file that was added to an old archive may be in UTF-8 among others that are not. Another code page
// hardly ever makes two whole three-byte characters by chance.
bool is_surely_utf8(std::string_view name) {
  return is_utf8(name) &&
         std::ranges::count_if(name, [](char c) { return static_cast<uint8_t>(c) >= 0xE0; }) >= 2;
}

bool is_added_by_macos(const std::string& name) {
  const std::string whole = '/' + name;
  return whole.find("/__MACOSX/") != std::string::npos || whole.find("/._") != std::string::npos;
}

}  // namespace

bool looks_like_archive(ByteView start) {
  constexpr std::array kSignatures{"PK\x03\x04", "PK\x05\x06",         "PK\x07\x08PK",
                                   "PK00PK",     "7z\xBC\xAF\x27\x1C", "Rar!\x1A\x07"};
  return std::ranges::any_of(kSignatures,
                             [&](const char* signature) { return as_text(start).starts_with(signature); });
}

bool is_archive_file(const std::filesystem::path& path) {
  return looks_like_archive(read_start_of_file(path, 8));
}

bool has_archive_extension(std::string_view name) {
  return has_extension(name, ".zip") || has_extension(name, ".7z") || has_extension(name, ".rar");
}

std::optional<PlaceInArchive> place_in_archive(const std::filesystem::path& path) {
  std::error_code absent;
  std::filesystem::path archive = path;
  while (archive.has_relative_path() && !std::filesystem::exists(archive, absent))
    archive = archive.parent_path();
  if (archive == path || !is_archive_file(archive)) return std::nullopt;
  return PlaceInArchive{archive, path_to_text(path).substr(path_to_text(archive).size() + 1)};
}

Archive::Archive(const std::filesystem::path& path)
    : Archive(path, path, std::make_shared<ArchiveTotals>(), 1) {}

Archive::Archive(std::filesystem::path path, ArchiveSource source, std::shared_ptr<ArchiveTotals> totals,
                 int depth)
    : path_(std::move(path)), totals_(std::move(totals)), depth_(depth) {
  try {
    reader_ = std::make_unique<ArchiveReader>(std::move(source), *totals_);
  } catch (const OverLimit& excess) {
    throw OverLimit(about_file(path_, excess.what()));
  } catch (const Error& error) {
    throw Error(about_file(path_, error.what()));
  }
  for (size_t file = 0; file < reader_->entries().size(); ++file) {
    if (!is_added_by_macos(usual_name(file))) files_.push_back(file);
  }
  index_names();
}

std::string Archive::problem() const {
  return reader_->problem().empty() ? "" : about_file(path_, reader_->problem());
}

// Folded, the likeliest first.
std::vector<std::string> Archive::readings(size_t file) const {
  std::vector<std::string> names;
  for (const std::string* name : {&entry(file).unicode_name, &entry(file).stored_name}) {
    if (!name->empty()) std::ranges::transform(readings_of_name(*name), std::back_inserter(names), tidy_name);
  }
  // As it is listed, even if it makes sense in no code page.
  if (entry(file).unicode_name.empty()) {
    for (const CodePage page : kEastAsianPages) names.push_back(fold_file_name(name(file, page)));
  }
  return names;
}

void Archive::index_names() {
  std::vector<std::pair<std::string, size_t>> less_likely;
  for (const size_t file : files_) {
    const std::vector<std::string> names = readings(file);
    if (!names.empty()) by_name_.emplace(names.front(), file);
    for (const std::string& reading : names) less_likely.emplace_back(reading, file);
  }
  by_name_.insert(less_likely.begin(), less_likely.end());
}

std::string Archive::name(size_t file, CodePage page) const {
  const ArchiveEntry& names = entry(file);
  if (!names.unicode_name.empty()) return tidy_name(names.unicode_name);
  return tidy_name(is_surely_utf8(names.stored_name) ? names.stored_name : decode(names.stored_name, page));
}

std::string Archive::usual_name(size_t file) const {
  return name(file, is_utf8(entry(file).stored_name) ? CodePage::kUtf8 : CodePage::kCp932);
}

std::optional<size_t> Archive::find(std::string_view name) const {
  const auto found = by_name_.find(fold_file_name(tidy_name(std::string(name))));
  return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<size_t> Archive::find_beside(size_t from, std::string_view written_path) const {
  // The folder is read the same way as the rest of the name will be.
  const std::vector<std::string> names = readings(from);
  for (const std::string& tail : tails_of_path(written_path)) {
    for (const std::string& own : names) {
      const std::filesystem::path folder = path_from_text(own).parent_path();
      if (const auto found =
              find(path_to_text((folder / path_from_text(tail).relative_path()).lexically_normal())))
        return found;
    }
  }
  return std::nullopt;
}

Bytes Archive::read(size_t file, size_t most) {
  try {
    return reader_->read(file, most);
  } catch (const Error& error) {
    throw Error(about_file(path_ / path_from_text(usual_name(file)).relative_path(), error.what()));
  }
}

Archive& Archive::open_inner(size_t file, std::string_view name) {
  if (const auto opened = inner_.find(file); opened != inner_.end()) return *opened->second;
  const std::filesystem::path path = path_ / path_from_text(name).relative_path();
  if (const uint64_t depth = depth_ + 1; depth > kArchiveDepthLimit.most)
    throw Error(about_file(path, describe_excess(kArchiveDepthLimit, depth)));
  std::unique_ptr<Archive> inner(new Archive(path, read(file), totals_, depth_ + 1));
  return *inner_.emplace(file, std::move(inner)).first->second;
}

Archive& ArchiveCache::open_on_disk(const std::filesystem::path& path) {
  return last_ && last_->path() == path ? *last_ : last_.emplace(path);
}

Archive& ArchiveCache::open(const std::filesystem::path& path) {
  const std::optional<ArchivedFile> inner = locate(path);
  return inner ? inner->archive->open_inner(
                     inner->file, path_to_text(path).substr(path_to_text(inner->archive->path()).size() + 1))
               : open_on_disk(path);
}

std::optional<ArchivedFile> ArchiveCache::locate(const std::filesystem::path& path) {
  const std::optional<PlaceInArchive> place = place_in_archive(path);
  if (!place) return std::nullopt;
  Archive* archive = &open_on_disk(place->archive);
  std::string_view rest = place->inner;
  for (size_t slash = 0; slash != std::string_view::npos;) {
    if (const std::optional<size_t> file = archive->find(rest)) return ArchivedFile{archive, *file};
    slash = rest.find('/', slash + 1);
    if (const std::optional<size_t> inner = archive->find(rest.substr(0, slash))) {
      archive = &archive->open_inner(*inner, rest.substr(0, slash));
      rest.remove_prefix(slash + 1);
      slash = 0;
    }
  }
  if (!archive->problem().empty()) throw Error(archive->problem());
  throw Error(about_file(path, tr("the archive has no such file")));
}

Bytes ArchiveCache::read(const std::filesystem::path& path) {
  const std::optional<ArchivedFile> inner = locate(path);
  return inner ? inner->archive->read(inner->file) : read_file(path);
}

std::optional<std::filesystem::path> ArchiveCache::find_beside(const std::filesystem::path& path,
                                                               std::string_view written_path) {
  const std::optional<ArchivedFile> inner = locate(path);
  if (!inner) return FileFinder(path.parent_path()).find(written_path);
  const std::optional<size_t> file = inner->archive->find_beside(inner->file, written_path);
  return file ? std::optional(inner->archive->path_of(*file)) : std::nullopt;
}

std::filesystem::path Archive::path_of(size_t file) const {
  return path_ / path_from_text(usual_name(file)).relative_path();
}

}  // namespace odori
