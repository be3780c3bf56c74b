// One pass through an archive with libarchive, which can only go forwards.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <variant>

#include "base/bytes.h"
#include "base/os/code_pages.h"

struct archive;

namespace odori {

// A file, or the contents of one that lay in another archive.
using ArchiveSource = std::variant<std::filesystem::path, Bytes>;

struct ArchiveHeader {
  std::string name;  // In UTF-8.
  bool is_file = false;
  bool is_locked = false;
  std::optional<uint64_t> size;  // A zip may give it only after the contents.
};

class ArchiveStream {
 public:
  // libarchive does not give out the bytes of a name that is not in Unicode. So we have it take them for a
  // code page in which each byte is one character, which can be undone.
  enum class Names : uint8_t {
    kPreferUnicode,  // A zip's Unicode path field is honoured. Other names are taken for Latin-1.
    kAsStored,       // They are taken for CP437.
  };

  // A zip is usually read by the directory at its end. Going from the start finds what is left of a damaged
  // one.
  enum class Route : uint8_t { kByDirectory, kFromTheStart };

  // The source must outlive it.
  ArchiveStream(const ArchiveSource& source, Names names, Route route);

  // Moves on to the next entry. Returns nothing at the end, or if has_failed().
  std::optional<ArchiveHeader> next();

  // Appends the entry's next bytes, until there are `most` in all. Returns false if they cannot be unpacked.
  bool read(Bytes& bytes, size_t most);

  // Whether it can go no further.
  bool has_failed() const { return has_failed_; }
  // Whether the last failure was for want of a password.
  bool needs_password() const;

  // This holds once next() has been called.
  bool has_only_unicode_names() const;

 private:
  struct Free {
    void operator()(archive* handle) const;
  };

  std::unique_ptr<archive, Free> handle_;
  bool has_failed_ = false;
};

}  // namespace odori
