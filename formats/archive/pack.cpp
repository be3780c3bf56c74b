#include "formats/archive/pack.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/files/file_io.h"
#include "base/os/files.h"
#include "base/text.h"
#include "base/translation.h"
#include "formats/archive/name_guess.h"
#include "formats/asset.h"
#include "formats/mmd/pmm.h"
#include "formats/mmd/pmx.h"
#include "formats/sound_format.h"

namespace odori {
namespace {

bool has_any_extension(std::string_view name, std::initializer_list<const char*> extensions) {
  return std::ranges::any_of(extensions,
                             [&](const char* extension) { return has_extension(name, extension); });
}

enum class Content : uint8_t { kOther, kAsset, kVideo, kArchive, kProject };

// The name counts too where the start cannot tell. An MP3 may begin with junk, an MP4 keeps its tracks
// anywhere, and many kinds of document are zips inside. A file whose start is damaged is listed by its name,
// so that opening it says what is wrong.
Content content_of(std::string_view name, ByteView start) {
  if (looks_like_archive(start)) return has_archive_extension(name) ? Content::kArchive : Content::kOther;
  if (looks_like_mp4(start) && !has_any_extension(name, {".m4a", ".aac", ".mp3"}) &&
      as_text(start).substr(8, 3) != "M4A")
    return has_any_extension(name, {".mp4", ".m4v", ".mov"}) ? Content::kVideo : Content::kOther;
  if (has_extension(name, kProjectExtension)) return Content::kProject;
  if (looks_like_asset(start) || format_by_extension(name)) return Content::kAsset;
  return has_archive_extension(name) ? Content::kArchive : Content::kOther;
}

class PackLister {
 public:
  explicit PackLister(ArchiveCache& archives) : archives_(archives) {}

  PackContents list(const std::filesystem::path& path) {
    std::error_code absent;
    std::filesystem::is_directory(path, absent) ? list_folder(path) : list_archive(archives_.open(path));
    if (!has_sound_) add_videos();
    std::ranges::sort(contents_.assets);
    std::ranges::sort(contents_.projects);
    return std::move(contents_);
  }

 private:
  void add(const std::filesystem::path& path, Content content, ByteView start) {
    if (content == Content::kVideo) videos_.push_back(path);
    if (content == Content::kProject) contents_.projects.push_back(path);
    if (content != Content::kAsset) return;
    contents_.assets.push_back(path);
    for (const Format* format : {format_by_content(start), format_by_extension(path_to_text(path))})
      has_sound_ = has_sound_ || (format && format->kind == FormatKind::kSound);
  }

  void add_videos() {
    for (const std::filesystem::path& path : videos_) {
      try {
        if (mp4_tracks(archives_.read(path)).has_sound) contents_.assets.push_back(path);
      } catch (const Error& error) {
        contents_.warnings.emplace_back(error.what());
      }
    }
  }

  void note_failure(const std::filesystem::path& path, const std::string& cause) {
    const std::string name = path_to_text(path);
    if (has_archive_extension(name) || format_by_extension(name)) {
      contents_.unreadable.push_back({path, cause});
    } else {
      contents_.warnings.push_back(cause);
    }
  }

  void list_archive(Archive& archive) {  // NOLINT(misc-no-recursion): kArchiveDepthLimit bounds it.
    if (!archive.problem().empty()) contents_.unreadable.push_back({archive.path(), archive.problem()});
    std::vector<std::tuple<size_t, Content, Bytes>> found;
    std::vector<size_t> models;
    for (const size_t file : archive.files()) {
      const std::string name = archive.usual_name(file);
      try {
        Bytes start = archive.read(file, kSniffedBytes);
        if (looks_like_pmx(start)) models.push_back(file);
        const Content content = content_of(name, start);
        if (content != Content::kOther) found.emplace_back(file, content, std::move(start));
      } catch (const Error& error) {
        note_failure(archive.path_of(file), error.what());
      }
    }
    const CodePage page = guess_code_page(archive, models);
    for (const auto& [file, content, start] : found) {
      const std::string name = archive.name(file, page);
      const std::filesystem::path inner = path_from_text(name);
      // Such a name could be taken for a file outside the archive.
      if (std::ranges::count(inner, std::filesystem::path("..")) > 0) continue;
      const std::filesystem::path path = archive.path() / inner.relative_path();
      add(path, content, start);
      try {
        if (content == Content::kArchive) list_archive(archive.open_inner(file, name));
      } catch (const OverLimit&) {
        throw;
      } catch (const Error& error) {
        note_failure(path, error.what());
      }
    }
  }

  void list_archive_in_folder(const std::filesystem::path& path) {
    const size_t assets = contents_.assets.size();
    const size_t projects = contents_.projects.size();
    const size_t videos = videos_.size();
    const bool had_sound = has_sound_;
    try {
      list_archive(archives_.open(path));
    } catch (const Error& error) {
      contents_.assets.resize(assets);
      contents_.projects.resize(projects);
      videos_.resize(videos);
      has_sound_ = had_sound;
      note_failure(path, error.what());
    }
  }

  void list_folder(const std::filesystem::path& path) {
    constexpr int kMostFiles = 20'000;
    std::error_code error;
    int files = 0;
    for (std::filesystem::recursive_directory_iterator
             entry(path, std::filesystem::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
      if (++files > kMostFiles)
        throw Error(about_file(
            path, tr_format("this folder is over the limit of {} files; open one inside it", kMostFiles)));
      const std::string name = path_to_text(entry->path().filename());
      if (name.starts_with('.') || name == "__MACOSX") {
        entry.disable_recursion_pending();
        continue;
      }
      const Bytes start = read_start_of_file(entry->path(), kSniffedBytes);
      std::error_code absent;
      const Content content = entry->is_regular_file(absent) ? content_of(name, start) : Content::kOther;
      add(entry->path(), content, start);
      if (content == Content::kArchive) list_archive_in_folder(entry->path());
    }
    if (error) throw Error(about_file(path, tr_format("cannot be read: {}", describe_system_error(error))));
  }

  ArchiveCache& archives_;
  PackContents contents_;
  std::vector<std::filesystem::path> videos_;
  bool has_sound_ = false;
};

}  // namespace

bool is_pack(const std::filesystem::path& path) {
  std::error_code absent;
  return std::filesystem::is_directory(path, absent) || is_archive_file(path) ||
         (has_archive_extension(path_to_text(path)) && place_in_archive(path));
}

PackContents list_pack(const std::filesystem::path& path, ArchiveCache& archives) {
  constexpr size_t kMostAssets = 200;
  constexpr size_t kMostWarnings = 5;
  PackContents contents = PackLister(archives).list(path);
  if (contents.assets.empty() && !contents.unreadable.empty()) {
    const std::string& cause = contents.unreadable.front().cause;
    throw Error(contents.unreadable.size() == 1
                    ? cause
                    : about_file(path, tr("nothing in it can be opened")) + ": " + cause);
  }
  if (contents.assets.empty() && !contents.projects.empty())
    throw Error(about_file(
        path, tr_format("it holds only MMD projects; open {}", path_to_text(contents.projects.front()))));
  if (contents.assets.empty())
    throw Error(about_file(path, tr("there is no model, motion, pose or sound in it")));
  if (contents.assets.size() > kMostAssets)
    throw Error(about_file(
        path,
        tr_format("it is over the limit of {} models, motions and sounds; open a part of it", kMostAssets)));
  if (const size_t count = contents.warnings.size(); count > kMostWarnings + 1) {
    contents.warnings.resize(kMostWarnings);
    contents.warnings.push_back(
        about_file(path, tr_format("{} more files in it cannot be read", count - kMostWarnings)));
  }
  return contents;
}

}  // namespace odori
