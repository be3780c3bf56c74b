// Reading a zip in place. Nothing is ever unpacked to disk, so no entry's name can cause a write.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>

#include "formats/bytes.h"
#include "formats/code_page.h"

namespace odori {

bool is_zip_file(const std::filesystem::path& path);

// "pack.zip/inner/path".
struct PlaceInZip {
  std::filesystem::path zip;
  std::string inner;
};

// Nothing if the path leads through no zip.
std::optional<PlaceInZip> place_in_zip(const std::filesystem::path& path);

// Its members throw an Error that names the zip.
class Zip {
 public:
  explicit Zip(std::filesystem::path path);

  // Of the files, without folders and what macOS adds.
  size_t size() const { return entries_.size(); }

  // With slashes. `page` is for a name that is not marked as UTF-8.
  std::string name(size_t entry, CodePage page) const;

  // By any reading of its name, and in any letter case.
  std::optional<size_t> find(std::string_view name) const;

  // As FileFinder::find(), from the folder of entry `from`.
  std::optional<size_t> find_beside(size_t from, std::string_view written_path) const;

  // No more than the first `most` bytes.
  Bytes read(size_t entry, size_t most = SIZE_MAX) const;

 private:
  struct Entry {
    std::string stored_name;
    bool is_utf8 = false;
    bool is_encrypted = false;
    uint64_t offset = 0;  // Of its record in the directory.
    uint64_t size = 0;
  };
  struct Close {
    void operator()(void* file) const;
  };

  void index_names();

  std::filesystem::path path_;
  std::unique_ptr<void, Close> file_;
  std::vector<Entry> entries_;
  std::map<std::string, size_t> by_name_;  // Folded.
};

}  // namespace odori
