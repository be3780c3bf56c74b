// Finding files by name in zip, 7z and RAR archives, and in the archives inside those.
#pragma once

#include <map>

#include "base/problems.h"
#include "formats/archive/archive_reader.h"

namespace odori {

// By its first bytes.
bool looks_like_archive(ByteView start);
bool is_archive_file(const std::filesystem::path& path);
bool has_archive_extension(std::string_view name);

// The two halves of "pack.zip/inner/path".
struct PlaceInArchive {
  std::filesystem::path archive;  // On disk.
  std::string inner;
};

// Nothing if the path leads through no archive.
std::optional<PlaceInArchive> place_in_archive(const std::filesystem::path& path);

// Its members throw an Error that names the archive.
class Archive {
 public:
  explicit Archive(const std::filesystem::path& path);

  // For an inner archive, it leads through the outer ones.
  const std::filesystem::path& path() const { return path_; }
  // Why some of its files may be missing, or nothing.
  std::string problem() const;

  // The numbers of its files, without what macOS adds, in the order in which they are quickest to read.
  const std::vector<size_t>& files() const { return files_; }
  const ArchiveEntry& entry(size_t file) const { return reader_->entries()[file]; }

  // With slashes. `page` is for a name that is not in Unicode.
  std::string name(size_t file, CodePage page) const;
  // In whichever of UTF-8 and CP932 it can be read.
  std::string usual_name(size_t file) const;
  // By that name, and leading through the archive.
  std::filesystem::path path_of(size_t file) const;

  // By any reading of its name, and in any letter case.
  std::optional<size_t> find(std::string_view name) const;
  // As FileFinder::find(), from the folder of file `from`.
  std::optional<size_t> find_beside(size_t from, std::string_view written_path) const;

  // No more than the first `most` bytes.
  Bytes read(size_t file, size_t most = SIZE_MAX);

  // Opens a file as an archive, which lives as long as this one. Throws an OverLimit if they hold too much
  // together.
  Archive& open_inner(size_t file, std::string_view name);

 private:
  Archive(std::filesystem::path path, ArchiveSource source, std::shared_ptr<ArchiveTotals> totals, int depth);

  std::vector<std::string> readings(size_t file) const;
  void index_names();

  std::filesystem::path path_;
  std::shared_ptr<ArchiveTotals> totals_;
  int depth_;
  std::unique_ptr<ArchiveReader> reader_;
  std::vector<size_t> files_;
  std::map<std::string, size_t> by_name_;  // Folded.
  std::map<size_t, std::unique_ptr<Archive>> inner_;
};

struct ArchivedFile {
  Archive* archive;
  size_t file;
};

// Keeps the archive that was last used open, as reading one file after another from it is then much quicker.
// What it returns holds until it is asked for another archive.
class ArchiveCache {
 public:
  // The path may lead into other archives. Throws an Error.
  Archive& open(const std::filesystem::path& path);

  // Nothing if the path leads through no archive. Throws an Error if it does, but to no file.
  std::optional<ArchivedFile> locate(const std::filesystem::path& path);

  // These two take files on disk too. Both throw an Error.
  Bytes read(const std::filesystem::path& path);
  // As FileFinder::find(), from the folder of the file at `path`.
  std::optional<std::filesystem::path> find_beside(const std::filesystem::path& path,
                                                   std::string_view written_path);

 private:
  Archive& open_on_disk(const std::filesystem::path& path);

  std::optional<Archive> last_;
};

}  // namespace odori
