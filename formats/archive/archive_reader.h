// The entries of one zip, 7z or RAR archive, by number. Nothing is ever unpacked to disk, so no entry's name
// can cause a write.
#pragma once

#include <map>

#include "formats/archive/archive_stream.h"

namespace odori {

// What an archive and all those inside it claim to hold, which is what the limits apply to.
struct ArchiveTotals {
  uint64_t files = 0;
  uint64_t bytes = 0;
};

struct ArchiveEntry {
  // It has one of these two names, or both.
  std::string unicode_name;
  std::string stored_name;  // In a code page that the archive does not name.
  uint64_t size = 0;
  bool is_locked = false;
  size_t position = 0;  // Among all its headers, those of folders included.
};

// The messages of its errors name no file.
class ArchiveReader {
 public:
  // Adds to `totals`. Throws an OverLimit if they grow too large, or an Error if no entry can be found.
  ArchiveReader(ArchiveSource source, ArchiveTotals& totals);
  ArchiveReader(const ArchiveReader&) = delete;
  ArchiveReader& operator=(const ArchiveReader&) = delete;

  // The files, without the folders, in the order in which they are quickest to read.
  const std::vector<ArchiveEntry>& entries() const { return listing_.entries; }
  // Why there may be other files than those, or nothing.
  const std::string& problem() const { return listing_.problem; }

  // No more than the first `most` bytes. Throws an Error.
  Bytes read(size_t entry, size_t most = SIZE_MAX);

 private:
  struct Listing {
    ArchiveStream::Route route;
    std::vector<ArchiveEntry> entries;
    ArchiveTotals totals;
    std::string problem;
    bool has_only_unicode_names = false;
  };

  Listing list(ArchiveStream::Route route, ArchiveTotals totals) const;
  void recover_stored_names();
  Bytes unpack(const ArchiveEntry& entry, size_t most);

  ArchiveSource source_;
  Listing listing_;
  std::optional<ArchiveStream> stream_;
  size_t position_ = 0;  // Of the header that the stream comes to next.
  // 7z and RAR pack many files as one run, which would have to be unpacked from its start to go back.
  std::map<size_t, Bytes> kept_;  // By entry.
  uint64_t kept_bytes_ = 0;
  size_t first_unseen_ = 0;
};

}  // namespace odori
